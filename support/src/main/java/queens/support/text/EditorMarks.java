package queens.support.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;

/** Removes byte-order marks and CRs. A test can be many megabytes, so it is copied only if it has some. */
public final class EditorMarks {
    private static final int UTF8_MARK_BYTES = 3;
    private static final byte DOS_END_OF_FILE = 0x1A;

    private EditorMarks() {}

    /** UTF-16 with a mark becomes UTF-8, and data that is not text is left as it is. */
    public static byte[] removedFrom(byte[] bytes) {
        boolean utf16Mark = startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF);
        boolean hasNul = false;
        boolean hasReturn = false;
        for (byte value : bytes) {
            hasNul |= value == 0;
            hasReturn |= value == '\r';
        }
        if (utf16Mark) {
            String text = SavedText.withLineFeeds(new String(bytes, StandardCharsets.UTF_16));
            return text.chars().noneMatch(c -> c < '\t' || c == '\uFFFD') ? text.getBytes(UTF_8) : bytes;
        }
        if (hasNul) {
            return bytes;
        }
        if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
            return withLineFeeds(
                    bytes, UTF8_MARK_BYTES, bytes.length - (bytes[bytes.length - 1] == DOS_END_OF_FILE ? 1 : 0));
        }
        return hasReturn ? withLineFeeds(bytes, 0, bytes.length) : bytes;
    }

    private static byte[] withLineFeeds(byte[] bytes, int from, int to) {
        int pairs = 0;
        for (int at = from; at < to; at++) {
            pairs += startsPair(bytes, at, to) ? 1 : 0;
        }
        byte[] plain = new byte[to - from - pairs];
        int length = 0;
        for (int at = from; at < to; at++) {
            if (!startsPair(bytes, at, to)) {
                plain[length++] = bytes[at] == '\r' ? (byte) '\n' : bytes[at];
            }
        }
        return plain;
    }

    private static boolean startsPair(byte[] bytes, int at, int to) {
        return bytes[at] == '\r' && at + 1 < to && bytes[at + 1] == '\n';
    }

    private static boolean startsWith(byte[] bytes, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i == bytes.length || bytes[i] != (byte) mark[i]) {
                return false;
            }
        }
        return true;
    }
}
