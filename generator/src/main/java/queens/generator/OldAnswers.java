package queens.generator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import queens.board.Board;
import queens.board.Problem;
import queens.solver.Solver;
import queens.suite.Count;
import queens.suite.FileTree;
import queens.suite.RequestException;
import queens.suite.TestFiles;

/** Weighs whether the answers that a folder has are stale ones of ours, or the right ones of another problem. */
final class OldAnswers {
    private static final int QUOTED_LENGTH = 40;
    private static final String WAY_OUT =
            "\nnothing was changed; --force replaces them anyway, and keeps each as NAME.bak";

    private final List<Map.Entry<Board, OptionalLong>> wrong = new ArrayList<>();
    private int given;
    private int rightAndNotZero;

    static void requireCounts(Path folder, TestFiles files) throws IOException {
        for (TestFiles.Pair pair : files.pairs()) {
            for (FileTree.Entry answer : pair.answer().stream().toList()) {
                String text = answer.content().text();
                if (Count.isSomethingElse(text)) {
                    throw new RequestException(folder + "/" + answer.name() + " should be one count, but is \""
                            + quoted(text) + "\", so the answers may be another problem's" + WAY_OUT);
                }
            }
        }
    }

    void add(Board board, String text, long right) {
        if (text.isBlank()) {
            return;
        }
        given++;
        OptionalLong count = Count.in(text);
        if (!count.equals(OptionalLong.of(right))) {
            wrong.add(Map.entry(board, count));
        } else if (right != 0) {
            rightAndNotZero++;
        }
    }

    /** Agreement on 0 is no evidence: most squares of 0 and 1 have no solution, and 0 is a common answer to anything. */
    boolean mostlyDisagree() {
        return wrong.size() > rightAndNotZero;
    }

    String disagreement(Problem problem) {
        return wrong.size() + " of " + given + " answers disagree with " + problem
                + (given - wrong.size() > rightAndNotZero ? " (agreeing on 0 proves nothing)" : "");
    }

    /** For tests that nothing vouches for. */
    void requireFit(Path folder, Problem guess) throws RequestException {
        if (guess != Problem.N_QUEENS && mostlyFitNQueens()) {
            throw new RequestException("the answers in " + folder + " that are wrong for " + guess
                    + " are right for n-queens; say which is meant with --problem. Nothing was changed");
        }
        if (mostlyDisagree()) {
            throw new RequestException(folder + " does not say what its tests are for, and " + disagreement(guess)
                    + ", so they may be another problem's" + WAY_OUT);
        }
    }

    /** Large boards are left out of the guess, so it is checked before it costs any answers. */
    private boolean mostlyFitNQueens() {
        long fitting = wrong.stream()
                .filter(answer ->
                        answer.getValue().equals(OptionalLong.of(Solver.count(Problem.N_QUEENS, answer.getKey()))))
                .count();
        return fitting > 0 && 2 * fitting >= wrong.size();
    }

    private static String quoted(String text) {
        String stripped = text.strip();
        String start = stripped.substring(0, Math.min(stripped.length(), QUOTED_LENGTH));
        return start.replaceAll("\\s+", " ").replaceAll("\\p{C}", "?")
                + (stripped.length() > QUOTED_LENGTH ? "..." : "");
    }
}
