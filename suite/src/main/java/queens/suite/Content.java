package queens.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import queens.board.SavedText;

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

    /** The bytes without a byte-order mark or CRs, UTF-16 turned into UTF-8; any other encoding is left alone. */
    default byte[] withoutEditorMarks() throws IOException {
        byte[] bytes = read();
        String raw = new String(bytes, ISO_8859_1);
        boolean marked = raw.startsWith("\u00EF\u00BB\u00BF")
                || raw.startsWith("\u00FF\u00FE")
                || raw.startsWith("\u00FE\u00FF");
        if (marked || raw.indexOf('\0') >= 0) {
            return SavedText.decodeLines(bytes).getBytes(UTF_8);
        }
        return raw.replace("\r\n", "\n").replace('\r', '\n').getBytes(ISO_8859_1);
    }
}
