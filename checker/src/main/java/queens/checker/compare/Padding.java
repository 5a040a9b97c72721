package queens.checker.compare;

import java.io.ByteArrayOutputStream;

/**
 * C's {@code %-10s} pads to a number of bytes, and a Chinese word has more of them in UTF-8 than in GBK. So one program
 * prints other padding in each encoding.
 */
final class Padding {
    private Padding() {}

    /** The output with the answer's spaces, wherever the encoding of a line's words accounts for the difference. */
    static byte[] asInAnswer(byte[] answer, byte[] output) {
        TokenCursor expected = new TokenCursor(answer);
        TokenCursor printed = new TokenCursor(output);
        ByteArrayOutputStream mended = new ByteArrayOutputStream();
        int copied = 0;
        // How many more bytes the answer has on this line so far.
        int lead = 0;
        while (expected.next()
                && printed.next()
                && (expected.sameBytes(printed) || TokenComparison.sameWord(expected, printed))) {
            lead = (expected.lineEnds() > 0 ? 0 : lead) + expected.length() - printed.length();
            int wanted = spacesBefore(expected);
            int found = spacesBefore(printed);
            int extra = found - wanted;
            if (extra != 0 && extra >= Math.min(0, lead) && extra <= Math.max(0, lead)) {
                mended.write(output, copied, printed.start - found - copied);
                mended.write(answer, expected.start - wanted, wanted);
                copied = printed.start;
                lead -= extra;
            }
        }
        if (copied == 0 && mended.size() == 0) {
            return output;
        }
        mended.write(output, copied, output.length - copied);
        return mended.toByteArray();
    }

    private static int spacesBefore(TokenCursor cursor) {
        int at = cursor.start;
        while (at > cursor.gap && cursor.bytes[at - 1] == ' ') {
            at--;
        }
        return cursor.start - at;
    }
}
