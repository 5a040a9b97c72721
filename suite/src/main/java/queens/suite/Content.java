package queens.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import queens.support.text.SavedText;

/** Bytes that are read when they are needed, so that a large set of files costs no memory. */
@FunctionalInterface
public interface Content {
    byte[] read() throws IOException;

    static Content of(String text) {
        return () -> text.getBytes(UTF_8);
    }

    /** The text with LF line ends, whatever encoding it was saved in. */
    default String text() throws IOException {
        return SavedText.decodeLines(read());
    }

    /**
     * The bytes without a byte-order mark or CRs, UTF-16 turned into UTF-8. Any other encoding is left alone, and data
     * that is not text, such as an input with NUL bytes, is not touched at all.
     */
    default byte[] withoutEditorMarks() throws IOException {
        byte[] bytes = read();
        String raw = new String(bytes, ISO_8859_1);
        boolean utf16Mark = raw.startsWith("\u00FF\u00FE") || raw.startsWith("\u00FE\u00FF");
        if (utf16Mark || raw.indexOf('\0') >= 0) {
            String text = SavedText.decodeLines(bytes);
            // Letters with NULs between them look like UTF-16, but have no line end in it.
            boolean isText =
                    (utf16Mark || text.contains("\n")) && text.chars().noneMatch(c -> c < '\t' || c == '\uFFFD');
            return isText ? text.getBytes(UTF_8) : bytes;
        }
        if (raw.startsWith("\u00EF\u00BB\u00BF")) {
            return SavedText.decodeLines(bytes).getBytes(UTF_8);
        }
        return raw.replace("\r\n", "\n").replace('\r', '\n').getBytes(ISO_8859_1);
    }
}
