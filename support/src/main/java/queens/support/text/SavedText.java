package queens.support.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;

/** Decodes text as editors and spreadsheets save it. */
public final class SavedText {
    private static final int SNIFFED_BYTES = 512;

    private SavedText() {}

    /**
     * Reads UTF-16 (with or without a byte-order mark), UTF-8 or GB18030, which includes GBK, and drops the mark.
     * Bytes that are valid in none become U+FFFD, so that the ASCII around them survives.
     */
    public static String decode(byte[] bytes) {
        String text = utf16(bytes)
                .map(charset -> new String(bytes, charset))
                .or(() -> strictly(bytes, UTF_8))
                .or(() -> hasUtf8Mark(bytes) ? Optional.empty() : strictly(bytes, Charset.forName("GB18030")))
                .orElseGet(() -> new String(bytes, UTF_8));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Like {@link #decode}, with CRLF and CR turned into LF and without a DOS end-of-file character. */
    public static String decodeLines(byte[] bytes) {
        String text = decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
        return text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
    }

    private static boolean hasUtf8Mark(byte[] bytes) {
        return bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF;
    }

    private static Optional<Charset> utf16(byte[] bytes) {
        if (bytes.length < 2 || bytes.length % 2 != 0) {
            return Optional.empty();
        }
        // Without a mark, mostly-ASCII text shows by a zero in every other byte.
        int sniffed = Math.min(bytes.length, SNIFFED_BYTES);
        int[] zeros = new int[2];
        for (int i = 0; i < sniffed; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        int mark = (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFFFE || (mark != 0xFEFF && zeros[1] - zeros[0] > sniffed / 4)) {
            return Optional.of(UTF_16LE);
        }
        return mark == 0xFEFF || zeros[0] - zeros[1] > sniffed / 4 ? Optional.of(UTF_16BE) : Optional.empty();
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException notThisCharset) {
            return Optional.empty();
        }
    }
}
