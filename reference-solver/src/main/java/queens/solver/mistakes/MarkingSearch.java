package queens.solver.mistakes;

import java.util.function.Function;
import java.util.stream.IntStream;
import queens.board.Board;

/**
 * The usual nested search, which marks the board and its lines on the way down and clears them on the way back.
 * A mistake that depends on that state overrides one step.
 */
class MarkingSearch {
    static final int BLACK = 0;
    static final int WHITE = 1;

    private static final int STEPS_PER_QUEEN = 12;

    final Board board;
    /** For each row, the cells that are allowed and empty. */
    final int[] free;
    /** For each colour, the lines that hold a queen. */
    final int[] columns = new int[2];

    final int[] falling = new int[2];
    final int[] rising = new int[2];
    /** For each colour, the column of the queen last placed in each row. */
    final int[][] queens;

    MarkingSearch(Board board) {
        this.board = board;
        this.free = IntStream.range(0, board.size()).map(board::allowedMask).toArray();
        this.queens = new int[2][board.size()];
    }

    static Model model(Function<Board, MarkingSearch> search) {
        return (board, steps) -> search.apply(board).place(BLACK, 0, steps);
    }

    boolean isSafe(int colour, int row, int column) {
        return ((columns[colour] >> column | falling[colour] >> (row - column + 8) | rising[colour] >> (row + column))
                        & 1)
                == 0;
    }

    void clearColumn(int colour, int column) {
        columns[colour] &= ~(1 << column);
    }

    void clearDiagonals(int colour, int row, int column) {
        falling[colour] &= ~(1 << (row - column + 8));
        rising[colour] &= ~(1 << (row + column));
    }

    void freeCell(int colour, int row, int column) {
        free[row] |= 1 << column;
    }

    /** Runs for every cell after its turn, whether or not it got a queen. */
    void afterCell(int colour, int row, int column) {}

    private long place(int colour, int row, StepBudget steps) {
        steps.spend(STEPS_PER_QUEEN);
        if (row == board.size()) {
            return colour == WHITE ? 1 : place(WHITE, 0, steps);
        }
        long ways = 0;
        for (int column = 0; column < board.size(); column++) {
            if ((free[row] >> column & 1) != 0 && isSafe(colour, row, column)) {
                queens[colour][row] = column;
                free[row] &= ~(1 << column);
                columns[colour] |= 1 << column;
                falling[colour] |= 1 << (row - column + 8);
                rising[colour] |= 1 << (row + column);
                ways += place(colour, row + 1, steps);
                clearColumn(colour, column);
                clearDiagonals(colour, row, column);
                freeCell(colour, row, column);
            }
            afterCell(colour, row, column);
        }
        return ways;
    }
}
