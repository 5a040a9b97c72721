package queens.checker.compare;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The bytes of a text from {@code from} up to {@code to}, within one line. It is empty at the end if the text has run out. */
@SuppressWarnings("ArrayRecordComponent") // A text can be megabytes, and is not copied.
public record Span(byte[] text, int from, int to) {
    public static Span of(TokenCursor token) {
        return new Span(token.bytes, token.start, token.end);
    }

    static Span of(LineCursor line) {
        return new Span(line.bytes, line.start, line.end);
    }

    /** One byte, or none at the text's end. */
    static Span at(byte[] text, int at) {
        return new Span(text, at, Math.min(at + 1, text.length));
    }

    /** From this byte to the next white space, or that one byte if it is white space. */
    public static Span tokenAt(byte[] text, int from) {
        int to = from;
        while (to < text.length && !TokenCursor.isSpace(text[to])) {
            to++;
        }
        return to == from ? at(text, from) : new Span(text, from, to);
    }

    /** The line that has this byte or ends with it, without its line end. */
    static Span lineAt(byte[] text, int at) {
        int from = at > 0 && at < text.length && text[at] == '\n' && text[at - 1] == '\r' ? at - 1 : at;
        int to = from;
        while (from > 0 && !isLineEnd(text[from - 1])) {
            from--;
        }
        while (to < text.length && !isLineEnd(text[to])) {
            to++;
        }
        return new Span(text, from, to);
    }

    static boolean isLineEnd(int character) {
        return character == '\n' || character == '\r';
    }

    /** A line together with its line end. */
    Span withLineEnd() {
        boolean pair = to + 1 < text.length && text[to] == '\r' && text[to + 1] == '\n';
        return new Span(text, from, Math.min(to + (pair ? 2 : 1), text.length));
    }

    /** Of the line that it starts on, counted from 1. */
    public int lineNumber() {
        int number = 1;
        for (int at = 0; at < from; at++) {
            if (text[at] == '\n' || (text[at] == '\r' && (at + 1 == text.length || text[at + 1] != '\n'))) {
                number++;
            }
        }
        return number;
    }

    public boolean sameBytes(Span other) {
        return Arrays.equals(text, from, to, other.text, other.from, other.to);
    }

    int length() {
        return to - from;
    }

    boolean isPastText() {
        return from == text.length;
    }

    boolean hasSpace() {
        return IntStream.range(from, to).anyMatch(at -> TokenCursor.isSpace(text[at]));
    }
}
