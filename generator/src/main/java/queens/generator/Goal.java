package queens.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.board.Board;
import queens.board.Cell;

/**
 * Something that a suite should have a test for.
 *
 * @param key tells goals apart
 * @param wording how the manifest says it, or empty if it is too small to mention alone
 * @param weight its worth against other goals
 */
record Goal(String key, String wording, int weight) {
    /** Goals of this weight and above make a suite incomplete when they are missed. */
    static final int ESSENTIAL = 25;

    /** The goals that a board meets by its structure alone. They catch the mistakes that no one has modelled. */
    static List<Goal> structural(Board board, Survey survey, int maxSize) {
        int n = board.size();
        List<Goal> goals = new ArrayList<>();
        if (survey.solvable()) {
            if (n * n - board.blockedCount() == 2 * n) {
                goals.add(new Goal("tight " + n, "tightest board with a solution", n == maxSize ? 60 : 14));
            }
            if (board.blockedCount() == 1 && !survey.deciding().isEmpty()) {
                goals.add(new Goal("single", "a single blocked cell", ESSENTIAL));
            }
            if (board.blockedCount() == 1) {
                // For a shortcut on open boards, whose check of the board stops an edge short.
                for (Cell cell : survey.deciding()) {
                    for (int edge : new int[] {0, n - 1}) {
                        String side = edge == 0 ? "first " : "last ";
                        if (cell.row() == edge) {
                            goals.add(new Goal(side + "row alone", "only the " + side + "row is not open", ESSENTIAL));
                        }
                        if (cell.column() == edge) {
                            goals.add(new Goal(
                                    side + "column alone", "only the " + side + "column is not open", ESSENTIAL));
                        }
                    }
                }
            }
            if (board.symmetries().size() == 1) {
                goals.add(new Goal("asymmetric " + n, "no symmetry", ESSENTIAL));
            }
        } else if (n >= 5 || n == maxSize) {
            zeroGoal(board, survey).ifPresent(wording -> goals.add(new Goal(wording, wording, 40)));
        } else if (n == 1) {
            goals.add(new Goal("nothing " + board.blockedCount(), "smallest board", 8));
        }
        int[] inRow = new int[n];
        int[] inColumn = new int[n];
        for (Cell cell : survey.deciding()) {
            int r = cell.row();
            int c = cell.column();
            boolean corner = (r == 0 || r == n - 1) && (c == 0 || c == n - 1);
            boolean rim = r == 0 || r == n - 1 || c == 0 || c == n - 1;
            String wording =
                    corner ? (r == 0 ? "top " : "bottom ") + (c == 0 ? "left" : "right") + " corner decides" : "";
            goals.add(new Goal(
                    "cell " + n + " " + r + " " + c, wording, (corner ? 5 : rim ? 2 : 1) * (n == maxSize ? 2 : 1)));
            goals.add(new Goal("row " + n + " " + r, "", 2));
            goals.add(new Goal("column " + n + " " + c, "", 2));
            if (r == c || r + c == n - 1) {
                goals.add(new Goal("diagonal " + n + " " + (r == c), "a diagonal cell decides", 3));
            }
            if (2 * board.blockedCount() > n * n && (r < 2 || r >= n - 2)) {
                goals.add(new Goal(
                        "crowded " + n + " " + (r < 2),
                        "a cell decides on a mostly blocked board",
                        n == maxSize ? 40 : 2));
            }
            if (++inRow[r] >= 2) {
                goals.add(new Goal("in a row " + n + " " + Math.min(inRow[r], 4), "several cells of a row decide", 3));
            }
            if (++inColumn[c] >= 2) {
                goals.add(new Goal(
                        "in a column " + n + " " + Math.min(inColumn[c], 4), "several cells of a column decide", 3));
            }
        }
        return goals.stream().distinct().toList();
    }

    private static Optional<String> zeroGoal(Board board, Survey survey) {
        int n = board.size();
        if (survey.placements() > 0) {
            return Optional.of(survey.placements() == 1 ? "exactly one placement" : "only overlapping placements");
        }
        if (board.blockedCount() == n * n) {
            return Optional.of("every cell blocked");
        }
        if (board.blockedCount() == n && IntStream.range(0, n).anyMatch(row -> board.allowedMask(row) == 0)) {
            return Optional.of("a whole row blocked");
        }
        boolean oneColumn = board.blockedCount() == n
                && IntStream.range(1, n).allMatch(row -> board.allowedMask(row) == board.allowedMask(0));
        return oneColumn ? Optional.of("a whole column blocked") : Optional.empty();
    }
}
