package queens.checker.compare;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import queens.support.text.TestText;

/** Walks over the characters of a line in UTF-8 or GBK without copying it. Bytes that are neither are characters too. */
final class CharacterCursor {
    /** The value of bytes that are no character. */
    static final int NOT_TEXT = -1;
    /** The value past the last character. */
    static final int NONE = -2;

    private static final int BYTES_LOOKED_AT = 1024;

    private final byte[] bytes;
    private final int limit;
    private final Charset charset;
    int start;
    int end;

    CharacterCursor(Span span) {
        bytes = span.text();
        limit = span.to();
        charset = charsetOf(Span.lineAt(bytes, span.from()));
        start = span.from();
        end = start;
    }

    private static Charset charsetOf(Span line) {
        int first = line.from();
        while (first < line.to() && line.text()[first] >= 0) {
            first++;
        }
        return TestText.charsetOf(line.text(), first, line.to(), BYTES_LOOKED_AT);
    }

    boolean next() {
        start = end;
        if (start >= limit) {
            return false;
        }
        int lead = bytes[end++] & 0xFF;
        if (lead >= 0x80 && !charset.equals(StandardCharsets.UTF_8)) {
            end = Math.min(limit, end + (end < limit && bytes[end] >= '0' && bytes[end] <= '9' ? 3 : 1));
        } else if (lead >= 0xC0) {
            int most = Math.min(limit, start + (lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2));
            while (end < most && (bytes[end] & 0xC0) == 0x80) {
                end++;
            }
        }
        return true;
    }

    /** A code point, {@link #NOT_TEXT} or {@link #NONE}. */
    int value() {
        if (start == end || bytes[start] >= 0) {
            return start == end ? NONE : bytes[start];
        }
        String decoded = new String(bytes, start, end - start, charset);
        return decoded.indexOf('\uFFFD') < 0 ? decoded.codePointAt(0) : NOT_TEXT;
    }

    boolean sameCharacter(CharacterCursor other) {
        return Arrays.equals(bytes, start, end, other.bytes, other.start, other.end)
                || (value() >= 0 && value() == other.value());
    }

    /** Such as {@code \xC2\xA0}. */
    String inBytes() {
        return HexFormat.of().withPrefix("\\x").withUpperCase().formatHex(bytes, start, end);
    }
}
