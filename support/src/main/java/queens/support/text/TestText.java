package queens.support.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Tests and outputs are bytes, and no encoding is detected in them. The comparison has one rule about them: the same
 * words in UTF-8 and in GBK are equal.
 */
public final class TestText {
    private TestText() {}

    /** Whether one of the two is in UTF-8 what the other is in GBK. */
    public static boolean sameWords(byte[] one, byte[] other) {
        return isInGbk(one, other) || isInGbk(other, one);
    }

    /** The words that the comparison takes these bytes for.  */
    public static String of(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (text.indexOf('\uFFFD') < 0) {
            return text;
        }
        String other = new String(bytes, gbk());
        return other.indexOf('\uFFFD') < 0 ? other : text;
    }

    /** The same for at most about this many bytes of a range. The cut falls where it splits no character of either. */
    public static String of(byte[] bytes, int from, int to, int most) {
        int end = to;
        if (to - from > most) {
            // An even run of high bytes is whole in GBK, and a character of UTF-8 begins with any byte but 10xxxxxx.
            int run = from + most;
            while (run > from && bytes[run - 1] < 0) {
                run--;
            }
            end = from + most - (from + most - run) % 2;
            for (int step = 0; step < 3 && end > run && (bytes[end] & 0xC0) == 0x80; step++) {
                end -= 2;
            }
        }
        return of(Arrays.copyOfRange(bytes, from, end));
    }

    /** The encoding in which {@link #of(byte[], int, int, int)} reads this range. */
    public static Charset charsetOf(byte[] bytes, int from, int to, int most) {
        String text = of(bytes, from, to, most);
        byte[] encoded = text.getBytes(UTF_8);
        return text.indexOf('\uFFFD') >= 0
                        || Arrays.equals(encoded, 0, encoded.length, bytes, from, Math.min(to, from + encoded.length))
                ? UTF_8
                : gbk();
    }

    /** The same as {@link #of(byte[])} for a whole file, without what an editor adds. */
    public static String ofFile(byte[] saved) {
        return SavedText.withLineFeeds(of(EditorMarks.removedFrom(saved)));
    }

    private static boolean isInGbk(byte[] utf8, byte[] gbk) {
        String text = new String(utf8, UTF_8);
        return text.indexOf('\uFFFD') < 0 && Arrays.equals(text.getBytes(gbk()), gbk);
    }

    /** Not a constant, because its tables take long to load. */
    private static Charset gbk() {
        return Charset.forName("GB18030");
    }
}
