package queens.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import queens.checker.Output;
import queens.support.text.SavedText;

/** Compares and sums up outputs by their tokens. */
public final class Tokens {
    static final int SHOWN = 100;

    /** UTF-16 needs a decoded copy, which is not worth its memory for a longer text. */
    private static final int LONGEST_UTF16 = 1 << 20;

    private Tokens() {}

    /** It is here because an interface that starts its own implementation can deadlock as the two classes load. */
    static Comparison.Outcome compare(byte[] input, byte[] answer, byte[] output) {
        return new TokenComparison(TokenRule.EXACT, TokenComparison.Spacing.ANY).compare(input, answer, output);
    }

    /** The part of an output that results keep. */
    public static Output summary(byte[] saved) {
        byte[] bytes = saved.length <= LONGEST_UTF16 && hasUtf16Mark(saved)
                ? SavedText.decode(saved).getBytes(UTF_8)
                : saved;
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
        Encoding encoding = new Encoding(bytes);
        String start = encoding.excerpt(first, end, SHOWN);
        return new Output(start, tokens == 1 ? start : encoding.excerpt(last, end, SHOWN), tokens);
    }

    private static boolean hasUtf16Mark(byte[] bytes) {
        return bytes.length >= 2
                && ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)
                        || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF));
    }
}
