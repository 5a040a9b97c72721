package queens.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.Locale;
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
    }

    /** Not a board, or one beyond the bound. */
    record Invalid(Message why) implements Validation {
        public Invalid(String reason) {
            this(Messages.text(reason));
        }

        public String reason() {
            return why.toString();
        }
    }

    static Validation of(byte[] bytes, String source, Problem problem, int maxSize) {
        Input input;
        try {
            input = new BoardParser(source, problem, maxSize).input(bytes);
        } catch (BoardFormatException e) {
            return new Invalid(String.valueOf(e.getMessage()));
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

    private static String name(byte[] bytes, int at) {
        if (at >= bytes.length) {
            return "the end of the file";
        }
        int value = bytes[at] & 0xFF;
        if (at == 0 && (value == 0xFF || value == 0xFE || (value == 0xEF && bytes[1] == (byte) 0xBB))) {
            return "a byte-order mark";
        }
        return switch (value) {
            case '\n' -> "a line end (LF)";
            case '\r' -> "a carriage return (CR)";
            case ' ' -> "a space";
            case '\t' -> "a tab";
            default ->
                value > ' ' && value < 0x7F
                        ? "\"" + (char) value + "\""
                        : String.format(Locale.ROOT, "the byte 0x%02X", value);
        };
    }
}
