package queens.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import queens.support.Message;
import queens.support.MessageException;

/** An input that is not a board. The message reads {@code file:line:column: expected ..., found ...}. */
public final class BoardFormatException extends MessageException {
    private static final long serialVersionUID = 1;

    BoardFormatException(String source, int line, int column, Message expected, Message found) {
        super(describe(source, line, column, expected, found));
    }

    private static Message describe(String source, int line, int column, Message expected, Message found) {
        return Message.of("board.expected", source, line, column, expected, found);
    }

    /** Names the first byte in which a file differs from its canonical form. */
    static Optional<Message> firstDifference(String source, byte[] canonical, byte[] bytes) {
        int at = Arrays.mismatch(bytes, canonical);
        if (at < 0) {
            return Optional.empty();
        }
        String before = new String(canonical, 0, at, US_ASCII);
        int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
        return Optional.of(describe(source, line, at - before.lastIndexOf('\n'), name(canonical, at), name(bytes, at)));
    }

    private static Message name(byte[] bytes, int at) {
        if (at >= bytes.length) {
            return Message.of("board.end-of-file");
        }
        int value = bytes[at] & 0xFF;
        if (at == 0 && (value == 0xFF || value == 0xFE || (value == 0xEF && bytes[1] == (byte) 0xBB))) {
            return Message.of("board.byte-order-mark");
        }
        return switch (value) {
            case '\n' -> Message.of("board.line-end");
            case '\r' -> Message.of("board.carriage-return");
            case ' ' -> Message.of("board.space");
            case '\t' -> Message.of("board.tab");
            default ->
                value > ' ' && value < 0x7F
                        ? Message.of("board.quoted", Character.toString(value))
                        : Message.of("board.byte", String.format(Locale.ROOT, "0x%02X", value));
        };
    }
}
