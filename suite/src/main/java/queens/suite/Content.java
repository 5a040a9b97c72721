package queens.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import queens.support.text.EditorMarks;
import queens.support.text.SavedText;
import queens.support.text.TestText;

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

    /** The words of a test's input or answer, as the comparison reads them. */
    default String testText() throws IOException {
        return TestText.ofFile(read());
    }

    /**
     * The bytes without a byte-order mark or CRs, marked UTF-16 turned into UTF-8. Any other encoding is left alone, and data
     * that is not text, such as an input with NUL bytes, is not touched at all.
     */
    default byte[] withoutEditorMarks() throws IOException {
        return EditorMarks.removedFrom(read());
    }
}
