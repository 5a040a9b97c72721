package queens.checker.cache;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The files under {@code queens/checker} in the judge's jar. */
public final class BundledFiles {
    private BundledFiles() {}

    public static byte[] bytes(String name) {
        try (InputStream in = requireNonNull(BundledFiles.class.getResourceAsStream("/queens/checker/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
