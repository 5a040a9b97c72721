package queens.checker.compare;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Walks over the tokens of a text without copying them. Tokens are runs of bytes with white space between them. */
public final class TokenCursor {
    final byte[] bytes;
    /** Where the white space before the token starts. */
    int gap;

    int start;
    int end;
    private int number;
    private int line = 1;
    private int lineEnds;

    public TokenCursor(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Moves to the next token, if there is one. Past the last, the token is empty. */
    public boolean next() {
        byte[] text = bytes;
        int at = end;
        gap = at;
        lineEnds = 0;
        for (; at < text.length && isSpace(text[at]); at++) {
            if (text[at] == '\n' || (text[at] == '\r' && (at + 1 == text.length || text[at + 1] != '\n'))) {
                lineEnds++;
            }
        }
        start = at;
        while (at < text.length && !isSpace(text[at])) {
            at++;
        }
        end = at;
        line += lineEnds;
        number++;
        return hasToken();
    }

    public boolean hasToken() {
        return start < end;
    }

    /** Counted from 1. */
    public int number() {
        return number;
    }

    public int line() {
        return line;
    }

    /** How many lines end between the previous token and this one. */
    int lineEnds() {
        return lineEnds;
    }

    public int length() {
        return end - start;
    }

    /** The token with one character for each byte. */
    public String raw() {
        return new String(bytes, start, length(), StandardCharsets.ISO_8859_1);
    }

    /** NaN unless the token is a finite decimal number. */
    public double value() {
        return Decimals.parse(bytes, start, end);
    }

    public boolean sameBytes(TokenCursor other) {
        return Arrays.equals(bytes, start, end, other.bytes, other.start, other.end);
    }

    /** Only ASCII letters have a case here, as in C. */
    public boolean sameIgnoringCase(TokenCursor other) {
        if (length() != other.length()) {
            return false;
        }
        for (int i = 0; i < length(); i++) {
            if (lowerCase(bytes[start + i]) != lowerCase(other.bytes[other.start + i])) {
                return false;
            }
        }
        return true;
    }

    public static int lowerCase(byte character) {
        return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
    }

    public static boolean isSpace(byte character) {
        return character <= ' ' && (character == ' ' || (character >= '\t' && character <= '\r'));
    }
}
