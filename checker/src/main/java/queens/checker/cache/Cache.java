package queens.checker.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.JudgeException;
import queens.support.Message;
import queens.support.cache.UserFolders;
import queens.support.message.Messages;

/**
 * Folders that are made once and found again by a key, and scratch folders. An entry appears by one rename and never
 * changes, so several judges can share the cache without a lock. One that was damaged is not found, and is made again.
 */
public final class Cache implements Closeable {
    private static final long MAX_BYTES = 1L << 30;
    private static final int MAX_ENTRIES = 2000;
    private static final long MAX_RESULT_BYTES = 256 << 20;
    private static final int DISK_BLOCK = 4096;
    private static final int MOVE_ATTEMPTS = 20;
    /** Another judge may be using an entry this young. */
    private static final Duration IN_USE = Duration.ofHours(1);

    private static final Duration ABANDONED = Duration.ofDays(1);

    /** With less than this free, a failed build is not held against its source. */
    private static final long LEAST_ROOM = 64 << 20;

    private final boolean temporary;
    private final Path root;
    private final Path entries;
    private final Path work;
    private final Ledger ledger;
    private final AtomicInteger discarded = new AtomicInteger();
    private volatile boolean grew;

    /** With no folder, the cache is a temporary one, which closing deletes. */
    public Cache(Optional<Path> folder) throws JudgeException {
        temporary = folder.isEmpty();
        try {
            root = (temporary ? Files.createTempDirectory("queens") : UserFolders.createPrivate(folder.get()))
                    .toRealPath();
            entries = UserFolders.createPrivate(root.resolve("entries"));
            ledger = new Ledger(root.resolve("results"));
            work = Files.createDirectory(
                    UserFolders.createPrivate(root.resolve("work")).resolve(Long.toHexString(new Random().nextLong())));
        } catch (IOException e) {
            throw new JudgeException(Message.of("engine.cache-unusable", Messages.describe(e)), e);
        }
    }

    public Path root() {
        return root;
    }

    public Ledger ledger() {
        return ledger;
    }

    public Optional<Path> find(String kind, String key) {
        Path entry = entry(kind, key);
        return Inventory.matches(entry) ? Optional.of(touch(entry)) : Optional.empty();
    }

    /** Call this after a failure, so that a full disk is not taken for a fault in the source. */
    public void requireRoom() throws JudgeException {
        if (Files.isDirectory(root) && root.toFile().getUsableSpace() < LEAST_ROOM) {
            throw new JudgeException(Message.of("engine.cache-full", root));
        }
    }

    /** Call this after a failure too: someone may have cleared the cache while it was in use. */
    public static void requireIntact(List<Path> entries) throws JudgeException {
        for (Path entry : entries) {
            if (!Inventory.matches(entry)) {
                throw new JudgeException(Message.of("engine.cache-changed", entry));
            }
        }
    }

    /** For a file of the cache that has its execute bit. */
    public static void requireExecutable(Path program) throws JudgeException {
        if (Files.exists(program) && !Files.isExecutable(program)) {
            throw new JudgeException(Message.of("engine.cache-noexec", String.valueOf(program.getParent())));
        }
    }

    /** Marks an entry as in use. */
    public static Path touch(Path entry) {
        entry.toFile().setLastModified(System.currentTimeMillis());
        return entry;
    }

    /** Its name is random, because a confined program can learn the size of any file whose path it can guess. */
    public Path newScratch() throws IOException {
        return Files.createTempDirectory(work, "");
    }

    /** Makes the paths in a text relative to the scratch folder that a program was built or run in. */
    public static String withoutScratchFolders(Path root, String text) {
        return text.replaceAll(
                Pattern.quote(root.resolve("work").toString()) + "[/\\\\][0-9a-f]++[/\\\\]\\d++[/\\\\]?", "");
    }

    /** Turns a scratch folder into an entry, with its regular files only. If another judge was first, its entry wins. */
    public Path publish(String kind, String key, Path scratch) throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.toList()) {
                if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    Files.delete(file);
                }
            }
        }
        Inventory.write(scratch);
        Path entry = entry(kind, key);
        if (Files.exists(entry) && !Inventory.matches(entry)) {
            discard(entry.toFile());
        }
        try {
            moveWhenFree(scratch, entry);
            grew = true;
        } catch (IOException e) {
            if (!Files.isDirectory(entry)) {
                throw e;
            }
            delete(scratch);
        }
        return entry;
    }

    /** Windows refuses to rename a folder while a virus scanner, or a compiler that is just ending, has a file of it open. */
    private static void moveWhenFree(Path folder, Path target) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.move(folder, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (attempt == MOVE_ATTEMPTS || File.separatorChar == '/' || Files.exists(target)) {
                    throw e;
                }
                java.util.concurrent.locks.LockSupport.parkNanos(
                        Duration.ofMillis(20L * attempt).toNanos());
            }
        }
    }

    @Override
    public synchronized void close() {
        if (ledger.grew) {
            ledger.grew = false;
            prune(root.resolve("results"), MAX_RESULT_BYTES, Integer.MAX_VALUE);
        }
        if (grew) {
            grew = false;
            prune(entries, MAX_BYTES, MAX_ENTRIES);
        }
        for (File other : list(root.resolve("work"))) {
            if (isOlder(other, ABANDONED)) {
                delete(other.toPath());
            }
        }
        delete(temporary ? root : work);
    }

    /** Drops the folder's entries that were used longest ago, until the rest are within the bounds. */
    public void prune(Path folder, long maxBytes, int maxEntries) {
        Map<File, Long> lastUse = new HashMap<>();
        list(folder).forEach(entry -> lastUse.put(entry, entry.lastModified()));
        long bytes = 0;
        int count = 0;
        for (File entry : lastUse.keySet().stream()
                .sorted(Comparator.comparing((File file) -> requireNonNull(lastUse.get(file)))
                        .reversed())
                .toList()) {
            bytes += size(entry);
            count++;
            if ((bytes > maxBytes || count > maxEntries) && isOlder(entry, IN_USE)) {
                discard(entry);
            }
        }
    }

    /** It is moved first, so that no judge finds half an entry. */
    private void discard(File entry) {
        Path doomed = work.resolve(Integer.toString(discarded.incrementAndGet()));
        if (entry.renameTo(doomed.toFile())) {
            delete(doomed);
        }
    }

    /**
     * Deletes what it can without following links. Whatever is left is swept up with abandoned work. Every run ends here,
     * so Commons IO is not used: loading it would slow each one, and it stops at a file that another thread has deleted.
     */
    public static void delete(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            children(path).forEach(Cache::delete);
        }
        try {
            try {
                Files.deleteIfExists(path);
            } catch (AccessDeniedException readOnlyOnWindows) {
                path.toFile().delete();
            }
        } catch (IOException sweptUpLater) {
            // Nothing depends on its being gone.
        }
    }

    /** As paths, which keep a name's bytes. A {@link File} loses a name that is not text in the system's encoding. */
    private static List<Path> children(Path folder) {
        try {
            openToOwner(folder);
            try (Stream<Path> children = Files.list(folder)) {
                return children.toList();
            }
        } catch (IOException | UncheckedIOException goneOrClosed) {
            return List.of();
        }
    }

    /** A program can make a file or folder with no permissions, as C's open() may when it is given no mode. */
    public static void openToOwner(Path path) throws IOException {
        boolean folder = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
        boolean open = Files.isReadable(path) && (!folder || (Files.isWritable(path) && Files.isExecutable(path)));
        if (!open && hasPermissions(path)) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(folder ? "rwx------" : "rw-------"));
        }
    }

    private static boolean hasPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private Path entry(String kind, String key) {
        return entries.resolve(
                kind + "-" + DigestUtils.sha256Hex(key.getBytes(UTF_8)).substring(0, 40));
    }

    /** A small file takes a whole block of the disk. */
    private static long size(File file) {
        return file.isDirectory()
                ? list(file.toPath()).stream().mapToLong(Cache::size).sum()
                : Math.max(DISK_BLOCK, file.length());
    }

    private static boolean isOlder(File file, Duration age) {
        long modified = file.lastModified();
        return modified > 0 && System.currentTimeMillis() - modified > age.toMillis();
    }

    private static List<File> list(Path folder) {
        File[] files = folder.toFile().listFiles();
        return files == null ? List.of() : List.of(files);
    }
}
