package queens.solver;

import queens.board.Board;
import queens.board.Problem;
import queens.board.Rules;

/**
 * The oracle: row-by-row backtracking as in a textbook, first black and then white. It shares no logic with
 * {@link Solver}, and stays slow and plain so that it can be checked by eye.
 */
public final class Backtracking {
    private final Board board;
    private final int size;
    /** For each colour, the column of its queen in each row. */
    private final int[][] queens;

    private Backtracking(Board board, int colours) {
        this.board = board;
        this.size = board.size();
        this.queens = new int[colours][size];
    }

    public static long count(Problem problem, Board board) {
        return new Backtracking(board, Rules.of(problem).colours()).place(0, 0);
    }

    private long place(int colour, int row) {
        if (row == size) {
            return colour == queens.length - 1 ? 1 : place(colour + 1, 0);
        }
        long ways = 0;
        for (int column = 0; column < size; column++) {
            boolean taken = colour == 1 && queens[0][row] == column;
            if (board.isAllowed(row, column) && !taken && isSafe(queens[colour], row, column)) {
                queens[colour][row] = column;
                ways += place(colour, row + 1);
            }
        }
        return ways;
    }

    private static boolean isSafe(int[] columns, int row, int column) {
        for (int above = 0; above < row; above++) {
            if (columns[above] == column || Math.abs(columns[above] - column) == row - above) {
                return false;
            }
        }
        return true;
    }
}
