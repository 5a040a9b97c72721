package queens.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import queens.support.text.Excerpt;

/** Whether a text is in UTF-8 or GBK. It is found out when first needed, and without a copy of the text. */
final class Encoding {
    private static final int DECODED_BYTES = 1024;

    private final byte[] text;
    private boolean examined;
    private Optional<Charset> charset = Optional.empty();

    Encoding(byte[] text) {
        this.text = text;
    }

    /** A part of the text on one line, cut to about this many characters and safe to show. */
    String excerpt(int from, int to, int maxLength) {
        int end = Math.min(to, from + DECODED_BYTES);
        return Excerpt.line(
                new String(
                        text,
                        from,
                        end - from,
                        isAscii(text, from, end) ? UTF_8 : charset().orElse(UTF_8)),
                maxLength);
    }

    /**
     * Whether a token of this text is the expected one in the other encoding. It is put into each in turn, because a short
     * answer such as 小 in GBK is also valid UTF-8 for something else.
     */
    boolean sameWord(TokenCursor expected, TokenCursor printed) {
        if (isAscii(expected.bytes, expected.start, expected.end) || charset().isEmpty()) {
            return false;
        }
        String word =
                new String(text, printed.start, printed.length(), charset().orElseThrow());
        return Stream.of(UTF_8, gbk())
                .map(word::getBytes)
                .anyMatch(bytes -> Arrays.equals(bytes, 0, bytes.length, expected.bytes, expected.start, expected.end));
    }

    private Optional<Charset> charset() {
        if (!examined) {
            examined = true;
            charset = isValid(UTF_8)
                    ? Optional.of(UTF_8)
                    : Optional.of(gbk()).filter(other -> !hasUtf8Mark() && isValid(other));
        }
        return charset;
    }

    private boolean hasUtf8Mark() {
        return new String(text, 0, Math.min(text.length, 3), UTF_8).equals("\uFEFF");
    }

    private boolean isValid(Charset candidate) {
        CharsetDecoder decoder = candidate.newDecoder();
        ByteBuffer rest = ByteBuffer.wrap(text);
        CharBuffer scratch = CharBuffer.allocate(DECODED_BYTES);
        CoderResult result;
        do {
            result = decoder.decode(rest, scratch.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    /** Not a constant, because its tables take long to load. */
    private static Charset gbk() {
        return Charset.forName("GB18030");
    }

    static boolean isAscii(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] < 0) {
                return false;
            }
        }
        return true;
    }
}
