package queens.problem.custom;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.support.text.Excerpt;
import queens.support.text.TestText;

/** An input that queens does not understand, and hands on as it is. */
public final class FileInput implements ProblemInput {
    private static final int LINES_SHOWN = 30;
    private static final int CHARACTERS_SHOWN = 500;

    private final Content content;
    private final int size;
    private final String origin;
    private final String seed;
    private final int valueSize;
    private final String purpose;
    private @Nullable String digest;

    /** {@code origin} says where it comes from: a test's name, or the command that made it. */
    FileInput(Content content, int size, String origin, String seed) {
        this(content, size, 0, origin, seed, "");
    }

    FileInput(Content content, int size, int valueSize, String origin, String seed, String purpose) {
        this.valueSize = valueSize;
        this.purpose = purpose;
        this.content = content;
        this.size = size;
        this.origin = origin;
        this.seed = seed;
    }

    @Override
    public Content content() {
        return content;
    }

    @Override
    public String text() {
        try {
            byte[] bytes = content.withoutEditorMarks();
            int end = Math.min(bytes.length, 4 * CHARACTERS_SHOWN);
            for (int at = 0, lines = 0; at < end; at++) {
                end = bytes[at] == '\n' && ++lines == LINES_SHOWN ? at + 1 : end;
            }
            String start = TestText.of(bytes, 0, bytes.length, end);
            return Excerpt.block(start + (end < bytes.length ? "..." : ""), CHARACTERS_SHOWN)
                            .stripTrailing() + "\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ProblemInput inMemory() throws IOException {
        byte[] bytes = content.read();
        return new FileInput(() -> bytes, size, valueSize, origin, seed, purpose);
    }

    @Override
    public int valueSize() {
        return valueSize;
    }

    @Override
    public String purpose() {
        return purpose;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public String seed() {
        return seed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FileInput input && digest().equals(input.digest());
    }

    @Override
    public int hashCode() {
        return digest().hashCode();
    }

    @Override
    public String toString() {
        return origin;
    }

    private String digest() {
        try {
            if (digest == null) {
                digest = DigestUtils.sha256Hex(content.withoutEditorMarks());
            }
            return digest;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
