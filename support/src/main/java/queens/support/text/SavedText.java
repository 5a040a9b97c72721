package queens.support.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.exception.TikaException;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.cache.CacheNotes;

/** Decodes what people saved, such as a roster or a source, in the encoding that Tika finds. For tests, see {@link TestText}. */
public final class SavedText {
    /** Tika looks at some 16 KiB, so it is given the text from this far before the first byte that is not ASCII. */
    private static final int LEAD_IN = 1024;

    /** Loading Tika takes longer than judging a small program. */
    private static final CacheNotes FOUND = new CacheNotes("encodings");

    private SavedText() {}

    /** The text without its byte-order mark. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Like {@link #decode}, with CRLF and CR turned into LF and without a DOS end-of-file character. */
    public static String decodeLines(byte[] bytes) {
        return withLineFeeds(decode(bytes));
    }

    public static Charset charsetOf(byte[] bytes) {
        int plain = 0;
        while (plain < bytes.length && bytes[plain] > 0) {
            plain++;
        }
        if (plain == bytes.length) {
            return UTF_8;
        }
        String known = new String(FOUND.read(bytes), UTF_8);
        if (known.endsWith("\n")) {
            return Charset.forName(known.strip());
        }
        Charset found = Detector.of(new ByteArrayInputStream(bytes, Math.max(0, plain - LEAD_IN), bytes.length));
        FOUND.write(bytes, (found.name() + "\n").getBytes(UTF_8));
        return found;
    }

    /**
     * Encodes a file's new text as the file was saved, with its mark if it had one. New text that the encoding cannot hold makes the file UTF-8, with the mark that spreadsheets need.
     */
    public static byte[] encodeLike(byte[] saved, String name, String text) throws MessageException {
        Charset charset = charsetOf(saved);
        String old = new String(saved, charset);
        if (!charset.canEncode() || !Arrays.equals(old.getBytes(charset), saved)) {
            throw new RequestException(Message.of("sheet.odd-encoding", name));
        }
        return charset.newEncoder().canEncode(text)
                ? ((old.startsWith("\uFEFF") ? "\uFEFF" : "") + text).getBytes(charset)
                : ("\uFEFF" + text).getBytes(UTF_8);
    }

    static String withLineFeeds(String saved) {
        String text = saved.replace("\r\n", "\n").replace('\r', '\n');
        return text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
    }

    /** A class of its own, so that Tika is loaded only when it is called. */
    private static final class Detector {
        static Charset of(InputStream bytes) {
            try (AutoDetectReader reader = new AutoDetectReader(bytes)) {
                return reader.getCharset();
            } catch (IOException | TikaException e) {
                throw new UncheckedIOException(new IOException(e.getMessage(), e));
            }
        }
    }
}
