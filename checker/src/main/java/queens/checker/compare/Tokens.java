package queens.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import queens.checker.Output;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.support.text.SavedText;

/** Reads outputs as tokens: runs of bytes with white space between them. */
public final class Tokens {
    private static final int SHOWN = 100;
    private static final int DECODED_BYTES = 1024;

    private Tokens() {}

    static Comparison.Outcome compare(byte[] answer, byte[] output) {
        int token = firstDifferenceInText(answer, output);
        if (token == 0) {
            return Comparison.Outcome.ACCEPTED;
        }
        Output expected = summary(answer);
        Output actual = summary(output);
        Message difference = actual.tokens() == 0
                ? Message.of("ruling.got-nothing", expected.start())
                : Message.of("ruling.got-other", expected.start(), actual.start());
        return new Comparison.Outcome(
                Verdict.WA, expected.tokens() > 1 ? Message.of("ruling.token-differs", token, difference) : difference);
    }

    /** The part of an output that results keep. */
    public static Output summary(byte[] saved) {
        byte[] bytes = isAscii(saved) || hasUtf8Mark(saved)
                ? saved
                : SavedText.decode(saved).getBytes(UTF_8);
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

    /**
     * Like {@link #firstDifference}, but the same words in UTF-8 and in GBK are equal. The output is put into each
     * encoding in turn, because a short answer such as 小 in GBK is also valid UTF-8 for something else.
     */
    private static int firstDifferenceInText(byte[] expected, byte[] actual) {
        int asBytes = firstDifference(expected, actual);
        if (asBytes == 0 || isAscii(expected) || hasUtf8Mark(actual)) {
            return asBytes;
        }
        String text = SavedText.decode(actual);
        if (text.indexOf('\uFFFD') >= 0) {
            return asBytes;
        }
        int asUtf8 = firstDifference(expected, text.getBytes(UTF_8));
        int asGbk = firstDifference(expected, text.getBytes(Charset.forName("GB18030")));
        return asUtf8 == 0 || asGbk == 0 ? 0 : Math.max(asUtf8, asGbk);
    }

    private static boolean isAscii(byte[] bytes) {
        for (byte value : bytes) {
            if (value < 0) {
                return false;
            }
        }
        return true;
    }

    /** A program that prints the mark is wrong on other judges, so it is neither forgiven nor hidden. */
    private static boolean hasUtf8Mark(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, 3), UTF_8).equals("\uFEFF");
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

    private static boolean isSpace(int character) {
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
