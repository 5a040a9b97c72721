package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * What is kept of a program's output, or of an expected one. It is safe to show.
 *
 * @param start the first tokens, on one line
 * @param tokens how many whitespace-separated tokens there are in all
 */
public record Output(String start, String lastToken, int tokens) {
    private static final int SHOWN = 100;
    private static final int DECODED_BYTES = 1024;

    static Output of(byte[] bytes) {
        int tokens = 0;
        int lastStart = 0;
        int lastEnd = 0;
        int first = skip(bytes, 0, true);
        for (int at = first; at < bytes.length; at = skip(bytes, lastEnd, true)) {
            tokens++;
            lastStart = at;
            lastEnd = skip(bytes, at, false);
        }
        String start = Excerpt.line(
                new String(bytes, first, Math.min(lastEnd - Math.min(first, lastEnd), DECODED_BYTES), UTF_8), SHOWN);
        return new Output(
                start,
                tokens == 1
                        ? start
                        : Excerpt.line(
                                new String(bytes, lastStart, Math.min(lastEnd - lastStart, DECODED_BYTES), UTF_8),
                                SHOWN),
                tokens);
    }

    /** The number of the first token that differs, counted from 1; 0 if all are equal byte for byte. */
    static int firstDifference(byte[] expected, byte[] actual) {
        int i = skip(expected, 0, true);
        int j = skip(actual, 0, true);
        for (int token = 1; i < expected.length || j < actual.length; token++) {
            int endI = skip(expected, i, false);
            int endJ = skip(actual, j, false);
            if (!Arrays.equals(expected, i, endI, actual, j, endJ)) {
                return token;
            }
            i = skip(expected, endI, true);
            j = skip(actual, endJ, true);
        }
        return 0;
    }

    static boolean isSpace(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    private static int skip(byte[] bytes, int from, boolean spaces) {
        int at = from;
        while (at < bytes.length && isSpace(bytes[at]) == spaces) {
            at++;
        }
        return at;
    }
}
