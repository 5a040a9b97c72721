package queens.support.files;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import queens.support.Message;

/** Receives the entries of a folder or an archive, by relative names with {@code /} between their parts. */
public interface Listing {
    /** The most files in a folder or an archive. */
    int MAX_FILES = 100_000;

    /** The largest file that is read, an archive inside an archive included. */
    int MAX_FILE_BYTES = 64 << 20;

    /** Reads an entry's bytes: all of them, or one more than the stated size. */
    interface Reader {
        byte[] read() throws IOException;
    }

    /** Takes a file. The size is the stated one, which may be false; the path is empty inside an archive. */
    void add(String name, long size, Reader reader, Optional<Path> path, Optional<Instant> modified);

    /** Takes an entry that cannot be used safely. */
    void refuse(String name, Message reason);

    /** Hears of a folder that is {@linkplain Names#isLitter litter}, and was not entered. */
    default void passOver(String folder) {}
}
