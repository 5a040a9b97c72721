package queens.support.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/**
 * The sole right to change a folder, among threads and processes. Taking it finishes a commit that was cut
 * short, and clears what else a killed run left. A thread may take a lock that it holds.
 */
public final class FolderLock implements Closeable {
    static final String FILE = ".queens-lock";

    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int POLL_MILLIS = 50;
    /** Closing any channel to a file drops the process's POSIX lock on it, so a second thread must not open one. */
    private static final Map<Path, Thread> HELD = new ConcurrentHashMap<>();

    private final NewFolders made = new NewFolders();
    private Path folder;
    private @Nullable FileChannel channel;

    private FolderLock(Path folder) {
        this.folder = folder;
    }

    /** Like {@link #of}, for changing files that lie directly in the folder. Its subfolders are not tidied. */
    public static FolderLock withoutSubfolders(Path folder) throws IOException {
        return take(folder, false, PATIENCE);
    }

    /** Locks this very folder. If it has to be made, closing removes it again unless something was written. */
    public static FolderLock of(Path folder) throws IOException {
        return take(folder, true, PATIENCE);
    }

    /** Whether a commit in this folder is under way or was cut short, so that its files may be part old and part new. */
    public static boolean isHalfWritten(Path folder) {
        return Journal.isIn(folder);
    }

    /** Whether a file has the name of one that exists only during a write. */
    public static boolean isTransient(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.equals(FILE) || Leftovers.isStaged(name);
    }

    static FolderLock take(Path folder, boolean withSubfolders, Duration patience) throws IOException {
        FolderLock lock = new FolderLock(folder);
        try {
            long start = System.nanoTime();
            while (!lock.attempt(folder)) {
                if (System.nanoTime() - start >= patience.toNanos()) {
                    throw new RequestException(Message.of("files.still-locked", folder, folder.resolve(FILE)));
                }
                pause();
            }
            if (lock.channel != null) {
                Journal.finish(lock.folder);
                lock.tidy(withSubfolders, patience);
            }
            return lock;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** The real path. */
    public Path folder() {
        return folder;
    }

    @Override
    public void close() throws IOException {
        FileChannel held = channel;
        channel = null;
        if (held != null) {
            try (held) {
                Files.deleteIfExists(folder.resolve(FILE));
                // Someone may have opened the file before it was deleted. The byte tells them that it locks nothing.
                held.write(ByteBuffer.allocate(1));
            } catch (IOException untidy) {
                // The work is done, and a lock file that stays is taken over by the next run.
            } finally {
                HELD.remove(folder);
            }
        }
        made.removeEmpty();
    }

    /** A read-only folder needs no lock: nothing can be committed there, and it may turn out that nothing has to be. */
    private boolean attempt(Path asked) throws IOException {
        try {
            folder = made.create(asked);
        } catch (NoSuchFileException removedByARefusedRun) {
            folder = made.create(asked);
        }
        if (Thread.currentThread().equals(HELD.get(folder)) || (!Files.isWritable(folder) && Files.exists(folder))) {
            return true;
        }
        if (HELD.putIfAbsent(folder, Thread.currentThread()) != null) {
            return false;
        }
        FileChannel opened = null;
        try {
            opened = FileChannel.open(
                    folder.resolve(FILE),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    LinkOption.NOFOLLOW_LINKS);
            channel = opened.tryLock() != null && opened.size() == 0 ? opened : null;
        } catch (NoSuchFileException | AccessDeniedException busy) {
            // The file is another user's, or its holder is just deleting it or the folder.
        } catch (IOException e) {
            throw new RequestException(Message.of("files.cannot-lock", folder.resolve(FILE), Messages.describe(e)), e);
        } finally {
            if (channel == null) {
                try {
                    if (opened != null) {
                        opened.close();
                    }
                } finally {
                    HELD.remove(folder);
                }
            }
        }
        return channel != null;
    }

    /** Folders nest, and the files that a writer above or below this one has staged are not leftovers. */
    private void tidy(boolean withSubfolders, Duration patience) throws IOException {
        boolean alone = true;
        for (Path above = folder.getParent(); above != null; above = above.getParent()) {
            alone &= !Files.exists(above.resolve(FILE));
        }
        Deque<Path> folders = new ArrayDeque<>(List.of(folder));
        for (int seen = 0; !folders.isEmpty() && seen < Listing.MAX_FILES; seen++) {
            Path next = folders.remove();
            if (seen > 0 && (Journal.isIn(next) || Files.exists(next.resolve(FILE)))) {
                take(next, false, patience).close();
            }
            Leftovers.sweep(next, alone);
            if (withSubfolders) {
                folders.addAll(Leftovers.subfolders(next));
            }
        }
    }

    private static void pause() throws InterruptedIOException {
        try {
            Thread.sleep(POLL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for a folder's lock");
        }
    }
}
