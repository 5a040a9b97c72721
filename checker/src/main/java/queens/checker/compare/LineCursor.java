package queens.checker.compare;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Walks over the lines of a text without copying them. A line end that closes the text is followed by an empty line. */
public final class LineCursor {
    final byte[] bytes;
    int start;
    int end;
    private final boolean skipsEmpty;
    private int following;
    private int number;

    public LineCursor(byte[] bytes, boolean skipsEmpty) {
        this.bytes = bytes;
        this.skipsEmpty = skipsEmpty;
    }

    public static int countNotEmpty(byte[] bytes) {
        int count = 0;
        for (LineCursor lines = new LineCursor(bytes, true); lines.next(); ) {
            count++;
        }
        return count;
    }

    /** Moves to the next line, if there is one. Past the last, the line is empty. */
    public boolean next() {
        do {
            if (following > bytes.length) {
                start = end;
                return false;
            }
            start = following;
            end = start;
            while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r') {
                end++;
            }
            following = end + (end + 1 < bytes.length && bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1);
            number++;
        } while (skipsEmpty && start == end);
        return true;
    }

    public LineCursor trimStart() {
        while (start < end && TokenCursor.isSpace(bytes[start])) {
            start++;
        }
        return this;
    }

    public LineCursor trimEnd() {
        while (start < end && TokenCursor.isSpace(bytes[end - 1])) {
            end--;
        }
        return this;
    }

    public boolean sameBytes(LineCursor other) {
        return Arrays.equals(bytes, start, end, other.bytes, other.start, other.end);
    }

    /** In bytes. */
    public int length() {
        return end - start;
    }

    /** Counted from 1, with the empty lines. */
    public int number() {
        return number;
    }

    /** At most this many of the line's tokens, a character for each byte. A long one is cut. */
    public List<String> firstTokens(int most) {
        List<String> tokens = new ArrayList<>();
        for (int at = start; at < end && tokens.size() < most; at++) {
            int from = at;
            while (at < end && !TokenCursor.isSpace(bytes[at])) {
                at++;
            }
            if (at > from) {
                tokens.add(new String(bytes, from, Math.min(at - from, Tokens.SHOWN), StandardCharsets.ISO_8859_1));
            }
        }
        return tokens;
    }

    /** Whether no byte is left, here or later. */
    public boolean isPastText() {
        return start == bytes.length;
    }
}
