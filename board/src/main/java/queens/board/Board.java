package queens.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/** An immutable square of cells, each allowed or blocked. Boards are ordered by size, then by their rows. */
public final class Board implements Comparable<Board> {
    static final int MAX_SIZE = 20;

    private final int[] rows;

    /** A yes or no for each cell. */
    @FunctionalInterface
    public interface CellTest {
        boolean test(int row, int column);
    }

    private Board(int[] rows) {
        this.rows = rows;
    }

    /** The board with no blocked cell. */
    public static Board open(int size) {
        return of(size, (row, column) -> true);
    }

    /** The board whose allowed cells pass the test, which is asked row by row, left to right. */
    public static Board of(int size, CellTest allowed) {
        if (size < 1 || size > MAX_SIZE) {
            throw new InvalidValueException(Message.of("board.bad-size", MAX_SIZE, size));
        }
        int[] rows = new int[size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                rows[row] |= allowed.test(row, column) ? 1 << column : 0;
            }
        }
        return new Board(rows);
    }

    public int size() {
        return rows.length;
    }

    public boolean isAllowed(int row, int column) {
        return (rows[row] >>> Objects.checkIndex(column, size()) & 1) != 0;
    }

    /** The allowed cells of a row: bit c stands for column c. */
    public int allowedMask(int row) {
        return rows[row];
    }

    public int blockedCount() {
        int blocked = size() * size();
        for (int row : rows) {
            blocked -= Integer.bitCount(row);
        }
        return blocked;
    }

    /** The blocked cells in reading order. */
    public List<Cell> blockedCells() {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column < size(); column++) {
                if (!isAllowed(row, column)) {
                    cells.add(new Cell(row, column));
                }
            }
        }
        return cells;
    }

    /** This board with one cell allowed or blocked. */
    public Board with(Cell cell, boolean allowed) {
        int[] changed = rows.clone();
        int bit = 1 << Objects.checkIndex(cell.column(), size());
        changed[cell.row()] = allowed ? rows[cell.row()] | bit : rows[cell.row()] & ~bit;
        return new Board(changed);
    }

    public Board transform(Symmetry symmetry) {
        int[] moved = new int[size()];
        for (int row = 0; row < size(); row++) {
            for (int rest = rows[row]; rest != 0; rest &= rest - 1) {
                Cell target = symmetry.apply(new Cell(row, Integer.numberOfTrailingZeros(rest)), size());
                moved[target.row()] |= 1 << target.column();
            }
        }
        return new Board(moved);
    }

    /** The symmetries that leave this board as it is; the identity is always one. */
    public List<Symmetry> symmetries() {
        return Arrays.stream(Symmetry.values())
                .filter(symmetry -> transform(symmetry).equals(this))
                .toList();
    }

    /** The least of this board's eight images: equal for two boards exactly when they are alike under symmetry. */
    public Board representative() {
        return Collections.min(
                Arrays.stream(Symmetry.values()).map(this::transform).toList());
    }

    @Override
    public int compareTo(Board other) {
        return size() != other.size() ? Integer.compare(size(), other.size()) : Arrays.compare(rows, other.rows);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(rows, board.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rows);
    }

    /** The canonical input: the size, then the rows. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(size()).append('\n');
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column < size(); column++) {
                text.append(isAllowed(row, column) ? '1' : '0').append(column == size() - 1 ? '\n' : ' ');
            }
        }
        return text.toString();
    }
}
