package queens.solver.mistakes;

import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import queens.board.Board;
import queens.board.Cell;

/** How a program places the queens of one colour. As a model, it counts those placements. */
final class Colour implements Model {
    static final Attack QUEEN = (above, below, n) -> above.attacks(below);
    static final Colour RIGHT = new Colour(Board::isAllowed, attackTables(QUEEN), 0);

    private static final int STEPS_PER_QUEEN = 8;

    private final View view;
    /** For a board, the cells that a queen on each cell is seen to attack. */
    private final Function<Board, long[]> attacked;

    private final int rowsLeftOut;

    /** Whether the program takes a cell to be allowed. */
    interface View {
        boolean allows(Board board, int row, int column);
    }

    /** Whether the program sees that a queen attacks a cell in a lower row. */
    interface Attack {
        boolean sees(Cell above, Cell below, int size);
    }

    private Colour(View view, Function<Board, long[]> attacked, int rowsLeftOut) {
        this.view = view;
        this.attacked = attacked;
        this.rowsLeftOut = rowsLeftOut;
    }

    static Colour seeing(View view) {
        return new Colour(view, RIGHT.attacked, 0);
    }

    static Colour attacking(Attack attack) {
        return new Colour(Board::isAllowed, attackTables(attack), 0);
    }

    /** Overlooks the real attacks that pass the test. */
    static Colour missing(Attack overlooked) {
        return attacking((above, below, n) -> above.attacks(below) && !overlooked.sees(above, below, n));
    }

    /** A queen's attack ends at the first blocked cell on its way. */
    static Colour shieldedByBlockedCells() {
        return new Colour(
                Board::isAllowed,
                board -> {
                    long[] table = new long[64];
                    for (int cell = 0; cell < table.length; cell++) {
                        for (int slope = -1; slope <= 1; slope++) {
                            for (int r = cell / 8 + 1, c = cell % 8 + slope;
                                    r < board.size() && c >= 0 && c < board.size() && board.isAllowed(r, c);
                                    r++, c += slope) {
                                table[cell] |= bit(r, c);
                            }
                        }
                    }
                    return table;
                },
                0);
    }

    static Colour stoppingOneRowEarly() {
        return new Colour(Board::isAllowed, RIGHT.attacked, 1);
    }

    /** A set of cells is a {@code long} with a byte for each row. */
    static long bit(int row, int column) {
        return 1L << (row * 8 + column);
    }

    static long row(int row) {
        return 0xFFL << (row * 8);
    }

    @Override
    public long count(Board board, StepBudget steps) {
        return placements(board, steps).length;
    }

    /** The placements as sets of cells, in the order that a row-by-row search finds them. */
    long[] placements(Board board, StepBudget steps) {
        long free = 0;
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                free |= view.allows(board, row, column) ? bit(row, column) : 0;
            }
        }
        LongStream.Builder found = LongStream.builder();
        place(attacked.apply(board), board.size() - rowsLeftOut, 0, free, 0, found, steps);
        return found.build().toArray();
    }

    private static void place(
            long[] attacks, int rows, int row, long free, long queens, LongConsumer found, StepBudget steps) {
        steps.spend(STEPS_PER_QUEEN);
        if (row == rows) {
            found.accept(queens);
            return;
        }
        for (long rest = free & row(row); rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            place(attacks, rows, row + 1, free & ~attacks[cell], queens | 1L << cell, found, steps);
        }
    }

    private static Function<Board, long[]> attackTables(Attack attack) {
        long[][] tables = new long[Mistake.MAX_SIZE + 1][64];
        for (int size = 1; size <= Mistake.MAX_SIZE; size++) {
            for (int from = 0; from < size * size; from++) {
                Cell above = new Cell(from / size, from % size);
                for (int to = (above.row() + 1) * size; to < size * size; to++) {
                    if (attack.sees(above, new Cell(to / size, to % size), size)) {
                        tables[size][above.row() * 8 + above.column()] |= bit(to / size, to % size);
                    }
                }
            }
        }
        return board -> tables[board.size()];
    }
}
