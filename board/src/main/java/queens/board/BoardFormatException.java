package queens.board;

import java.io.IOException;

/** An input that is not a board. The message reads {@code file:line:column: expected ..., found ...}. */
public final class BoardFormatException extends IOException {
    private static final long serialVersionUID = 1;

    BoardFormatException(String source, int line, int column, String expected, String found) {
        super(describe(source, line, column, expected, found));
    }

    static String describe(String source, int line, int column, String expected, String found) {
        return source + ":" + line + ":" + column + ": expected " + expected + ", found " + found;
    }
}
