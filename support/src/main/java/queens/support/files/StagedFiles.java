package queens.support.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** Makes the hidden files that a batch renames at its end, and deletes them if the program is interrupted first. */
final class StagedFiles {
    private static final Set<Path> LIVE = new HashSet<>();
    private static boolean hooked;
    private static boolean stopping;

    private StagedFiles() {}

    static synchronized FileChannel create(Path file) throws IOException {
        try {
            if (!hooked) {
                Runtime.getRuntime().addShutdownHook(new Thread(StagedFiles::deleteAll));
                hooked = true;
            }
        } catch (IllegalStateException alreadyStopping) {
            stopping = true;
        }
        if (stopping) {
            throw new InterruptedIOException("the program is stopping");
        }
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        LIVE.add(file);
        return channel;
    }

    /** The file has been renamed or deleted, or is now a journal's. */
    static synchronized void release(Path file) {
        LIVE.remove(file);
    }

    private static synchronized void deleteAll() {
        stopping = true;
        for (Path file : LIVE) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException stuck) {
                // A later write in that folder sweeps it up.
            }
        }
    }
}
