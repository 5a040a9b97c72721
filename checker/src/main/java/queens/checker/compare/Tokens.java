package queens.checker.compare;

import queens.checker.Output;
import queens.support.Message;
import queens.support.text.EditorMarks;
import queens.support.text.Excerpt;
import queens.support.text.TestText;

/** Compares and sums up outputs by their tokens. */
public final class Tokens {
    static final int SHOWN = 100;
    private static final int DECODED_BYTES = 1024;

    /** UTF-16 needs a decoded copy, which is not worth its memory for a longer text. */
    private static final int LONGEST_UTF16 = 1 << 20;

    private Tokens() {}

    /** It is here because an interface that starts its own implementation can deadlock as the two classes load. */
    static Comparison.Outcome compare(byte[] input, byte[] answer, byte[] output) {
        return new TokenComparison(TokenRule.EXACT, TokenComparison.Spacing.ANY).compare(input, answer, output);
    }

    /** The part of an output that results keep. */
    public static Output summary(byte[] saved) {
        byte[] bytes = saved.length <= LONGEST_UTF16 && hasUtf16Mark(saved) ? EditorMarks.removedFrom(saved) : saved;
        int tokens = 0;
        boolean inToken = false;
        for (byte character : bytes) {
            boolean visible = !TokenCursor.isSpace(character);
            tokens += visible && !inToken ? 1 : 0;
            inToken = visible;
        }
        if (tokens == 0) {
            return new Output("", "", 0);
        }
        int first = 0;
        while (TokenCursor.isSpace(bytes[first])) {
            first++;
        }
        int end = bytes.length;
        while (TokenCursor.isSpace(bytes[end - 1])) {
            end--;
        }
        int last = end;
        while (last > 0 && !TokenCursor.isSpace(bytes[last - 1])) {
            last--;
        }
        String start = excerpt(bytes, first, end);
        return new Output(start, tokens == 1 ? start : excerpt(bytes, last, end), tokens);
    }

    /** The reason that says no more than what was expected and what was printed. */
    public static Message sideBySide(Output expected, Output actual) {
        return Difference.sideBySide(expected.start(), actual.start());
    }

    /** A part of an answer or an output on one line, cut and safe to show. */
    static String excerpt(byte[] text, int from, int to) {
        return Excerpt.line(TestText.of(text, from, to, DECODED_BYTES), SHOWN);
    }

    private static boolean hasUtf16Mark(byte[] bytes) {
        return bytes.length >= 2
                && ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)
                        || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF));
    }
}
