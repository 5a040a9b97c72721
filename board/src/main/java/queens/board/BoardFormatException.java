package queens.board;

import queens.support.Message;
import queens.support.MessageException;

/** An input that is not a board. The message reads {@code file:line:column: expected ..., found ...}. */
public final class BoardFormatException extends MessageException {
    private static final long serialVersionUID = 1;

    BoardFormatException(String source, int line, int column, Message expected, Message found) {
        super(describe(source, line, column, expected, found));
    }

    static Message describe(String source, int line, int column, Message expected, Message found) {
        return Message.of("board.expected", source, line, column, expected, found);
    }
}
