package queens.generator.selection;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.board.Board;
import queens.board.Cell;
import queens.generator.boards.BoardAnalysis;

/**
 * Something that a suite should have a test for.
 *
 * @param key tells goals apart
 * @param wording how the manifest says it, or empty if it is too small to mention alone
 * @param weight its worth against other goals
 */
record Goal(Key key, String wording, int weight) {
    /** Goals of this weight and above make a suite incomplete when they are missed. */
    static final int ESSENTIAL = 25;

    private static final int ZERO_WEIGHT = 40;

    enum Kind {
        TIGHTEST,
        SINGLE_BLOCKED_CELL,
        EDGE_ROW_ALONE,
        EDGE_COLUMN_ALONE,
        ASYMMETRIC,
        SMALLEST,
        ONE_PLACEMENT,
        OVERLAPPING_ONLY,
        ALL_BLOCKED,
        BLOCKED_ROW,
        BLOCKED_COLUMN,
        CELL,
        ROW,
        COLUMN,
        DIAGONAL,
        CROWDED,
        SEVERAL_IN_ROW,
        SEVERAL_IN_COLUMN;

        Key at(Object... details) {
            return new Key(this, List.of(details));
        }
    }

    /** A kind of goal, with what tells two of that kind apart, such as the board's size and a row. */
    record Key(Kind kind, List<Object> details) {}

    /** The goals that a board meets by its structure alone. They catch the mistakes that no one has modelled. */
    static List<Goal> structural(Board board, BoardAnalysis analysis, int maxSize) {
        int n = board.size();
        List<Goal> goals = new ArrayList<>();
        if (analysis.solvable()) {
            goals.addAll(ofSolvable(board, analysis, n == maxSize));
        } else if (n >= 5 || n == maxSize) {
            ofUnsolvable(board, analysis).ifPresent(goals::add);
        } else if (n == 1) {
            goals.add(new Goal(Kind.SMALLEST.at(board.blockedCount()), "smallest board", 8));
        }
        goals.addAll(ofDecidingCells(board, analysis, n == maxSize));
        return goals.stream().distinct().toList();
    }

    private static List<Goal> ofSolvable(Board board, BoardAnalysis analysis, boolean largest) {
        int n = board.size();
        List<Goal> goals = new ArrayList<>();
        if (n * n - board.blockedCount() == 2 * n) {
            goals.add(new Goal(Kind.TIGHTEST.at(n), "tightest board with a solution", largest ? 60 : 14));
        }
        if (board.blockedCount() == 1 && !analysis.deciding().isEmpty()) {
            goals.add(new Goal(Kind.SINGLE_BLOCKED_CELL.at(), "a single blocked cell", ESSENTIAL));
            // Catches a program with a shortcut for open boards, whose test for "open" misses an edge.
            Cell cell = analysis.deciding().get(0);
            for (int edge : new int[] {0, n - 1}) {
                String side = edge == 0 ? "first" : "last";
                if (cell.row() == edge) {
                    goals.add(new Goal(
                            Kind.EDGE_ROW_ALONE.at(edge == 0), "only the " + side + " row is not open", ESSENTIAL));
                }
                if (cell.column() == edge) {
                    goals.add(new Goal(
                            Kind.EDGE_COLUMN_ALONE.at(edge == 0),
                            "only the " + side + " column is not open",
                            ESSENTIAL));
                }
            }
        }
        if (board.symmetries().size() == 1) {
            goals.add(new Goal(Kind.ASYMMETRIC.at(n), "no symmetry", ESSENTIAL));
        }
        return goals;
    }

    private static Optional<Goal> ofUnsolvable(Board board, BoardAnalysis analysis) {
        int n = board.size();
        if (analysis.placements() == 1) {
            return zero(Kind.ONE_PLACEMENT, "exactly one placement");
        }
        if (analysis.placements() > 1) {
            return zero(Kind.OVERLAPPING_ONLY, "only overlapping placements");
        }
        if (board.blockedCount() == n * n) {
            return zero(Kind.ALL_BLOCKED, "every cell blocked");
        }
        if (board.blockedCount() == n && IntStream.range(0, n).anyMatch(row -> board.allowedMask(row) == 0)) {
            return zero(Kind.BLOCKED_ROW, "a whole row blocked");
        }
        boolean oneColumn = board.blockedCount() == n
                && IntStream.range(1, n).allMatch(row -> board.allowedMask(row) == board.allowedMask(0));
        return oneColumn ? zero(Kind.BLOCKED_COLUMN, "a whole column blocked") : Optional.empty();
    }

    private static Optional<Goal> zero(Kind kind, String wording) {
        return Optional.of(new Goal(kind.at(), wording, ZERO_WEIGHT));
    }

    private static List<Goal> ofDecidingCells(Board board, BoardAnalysis analysis, boolean largest) {
        int n = board.size();
        List<Goal> goals = new ArrayList<>();
        int[] inRow = new int[n];
        int[] inColumn = new int[n];
        for (Cell cell : analysis.deciding()) {
            int r = cell.row();
            int c = cell.column();
            boolean corner = (r == 0 || r == n - 1) && (c == 0 || c == n - 1);
            boolean rim = r == 0 || r == n - 1 || c == 0 || c == n - 1;
            String wording =
                    corner ? (r == 0 ? "top " : "bottom ") + (c == 0 ? "left" : "right") + " corner decides" : "";
            goals.add(new Goal(Kind.CELL.at(n, r, c), wording, (corner ? 5 : rim ? 2 : 1) * (largest ? 2 : 1)));
            goals.add(new Goal(Kind.ROW.at(n, r), "", 2));
            goals.add(new Goal(Kind.COLUMN.at(n, c), "", 2));
            if (r == c || r + c == n - 1) {
                goals.add(new Goal(Kind.DIAGONAL.at(n, r == c), "a diagonal cell decides", 3));
            }
            if (2 * board.blockedCount() > n * n && (r < 2 || r >= n - 2)) {
                goals.add(new Goal(
                        Kind.CROWDED.at(n, r < 2), "a cell decides on a mostly blocked board", largest ? 40 : 2));
            }
            if (++inRow[r] >= 2) {
                goals.add(
                        new Goal(Kind.SEVERAL_IN_ROW.at(n, Math.min(inRow[r], 4)), "several cells of a row decide", 3));
            }
            if (++inColumn[c] >= 2) {
                goals.add(new Goal(
                        Kind.SEVERAL_IN_COLUMN.at(n, Math.min(inColumn[c], 4)), "several cells of a column decide", 3));
            }
        }
        return goals;
    }
}
