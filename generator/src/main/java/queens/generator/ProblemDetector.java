package queens.generator;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.solver.Solver;
import queens.suite.Count;
import queens.suite.TestCase;
import queens.support.text.TestText;

/** Tells which problem a set of tests is for, when it does not say. */
public final class ProblemDetector {
    private static final int TESTS_LOOKED_AT = 40;
    private static final int QUICK_SIZE = 11;
    /** Below this the answers are 0 and 1, which any problem may have. */
    private static final int TELLING_SIZE = 4;

    private ProblemDetector() {}

    /**
     * The problem that explains the most answers, if it explains at least half. The look of the inputs is not
     * enough, since many problems read one number or a square of digits. Empty for some other problem.
     */
    public static Optional<Problem> detect(List<TestCase> tests) throws IOException {
        Optional<Problem> best = Optional.empty();
        int mostRight = -1;
        for (Problem problem : Problem.values()) {
            int right = 0;
            int wrong = 0;
            int large = 0;
            boolean telling = false;
            for (TestCase test : tests.subList(0, Math.min(tests.size(), TESTS_LOOKED_AT))) {
                try {
                    byte[] saved = test.input().read();
                    // Reading all of another problem's large tests would take longer than judging them.
                    if (saved.length > BoardParser.MAX_BYTES) {
                        return Optional.empty();
                    }
                    Input input = BoardParser.parse(saved, test.name(), problem);
                    if (input.board().size() > QUICK_SIZE) {
                        large++;
                        continue;
                    }
                    long count = Solver.count(problem, input.board());
                    byte[] answer = test.answer().read();
                    if (answer.length > BoardParser.MAX_BYTES) {
                        return Optional.empty();
                    }
                    if (Count.in(TestText.ofFile(answer)).equals(OptionalLong.of(count))) {
                        right++;
                        // Most squares of 0 and 1 have no solution, and 0 is a common answer to anything.
                        telling |= input.board().size() >= TELLING_SIZE && count != 0;
                    } else {
                        wrong++;
                    }
                } catch (BoardFormatException notABoard) {
                    wrong++;
                }
            }
            if (right > 0 && (telling ? right : 0) >= wrong && right + large > mostRight) {
                mostRight = right + large;
                best = Optional.of(problem);
            }
        }
        return best;
    }
}
