package queens.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.message.Messages;

/** The strict reading of an input: is it byte for byte canonical, and within the size bound? */
public sealed interface Validation {
    /** Nothing is wrong. */
    record Canonical(Input input) implements Validation {}

    /** Readable but not canonical; the reason names the first byte that is out of place. */
    record Untidy(Input input, Message why) implements Validation {
        public Untidy(Input input, String reason) {
            this(input, Messages.text(reason));
        }

        public String reason() {
            return why.toString();
        }

        /** Compares the English, so that one made from a string equals one that says the same. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Untidy untidy && input.equals(untidy.input) && reason().equals(untidy.reason());
        }

        @Override
        public int hashCode() {
            return 31 * input.hashCode() + reason().hashCode();
        }
    }

    /** Not a board, or one beyond the bound. */
    record Invalid(Message why) implements Validation {
        public Invalid(String reason) {
            this(Messages.text(reason));
        }

        public String reason() {
            return why.toString();
        }

        /** Compares the English, as {@link Untidy} does. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Invalid invalid && reason().equals(invalid.reason());
        }

        @Override
        public int hashCode() {
            return reason().hashCode();
        }
    }

    static Validation of(byte[] bytes, String source, Problem problem, int maxSize) {
        Input input;
        try {
            input = new BoardParser(source, problem, maxSize).input(bytes);
        } catch (BoardFormatException e) {
            return new Invalid(e.message());
        }
        byte[] canonical = input.canonicalText().getBytes(US_ASCII);
        int at = Arrays.mismatch(bytes, canonical);
        if (at < 0) {
            return new Canonical(input);
        }
        String before = new String(canonical, 0, at, US_ASCII);
        int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
        int column = at - before.lastIndexOf('\n');
        return new Untidy(
                input, BoardFormatException.describe(source, line, column, name(canonical, at), name(bytes, at)));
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
