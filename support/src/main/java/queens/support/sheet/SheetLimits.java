package queens.support.sheet;

import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;

/** Counts the filled cells of one file against the limits of a table. The sheets of a workbook count together. */
public final class SheetLimits {
    public static final int MAX_ROWS = 200_000;

    private final String name;
    private int earlierRows;
    private int rows;
    private long characters;

    public SheetLimits(String name) {
        this.name = name;
    }

    public void startSheet() {
        earlierRows += rows;
        rows = 0;
    }

    /** Positions count from 0. */
    public void count(int row, int column, String text) throws MessageException {
        requireColumn(row, column);
        if (row >= MAX_ROWS - earlierRows) {
            throw new RequestException(Message.of("sheet.too-many-rows", name, MAX_ROWS));
        }
        rows = Math.max(rows, row + 1);
        // A workbook stores a text once, however many cells show it.
        characters += text.length();
        requireUnpacked((double) characters);
    }

    public void requireColumn(int row, int column) throws MessageException {
        if (column >= Sheet.MAX_COLUMNS) {
            throw new RequestException(Message.of("sheet.too-wide", name, row + 1, Sheet.MAX_COLUMNS));
        }
    }

    public void requireUnpacked(double size) throws MessageException {
        if (size > Sheet.MAX_UNPACKED_MIB << 20) {
            throw new RequestException(Message.of("sheet.too-large", name, Sheet.MAX_UNPACKED_MIB));
        }
    }
}
