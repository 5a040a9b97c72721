package queens.suite;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;

/**
 * Writes files so that none is ever half written. Each is staged under a hidden name beside its target, and
 * {@link #commit} renames them all, so a full disk is met before anything is replaced. Closing drops what is left.
 */
public final class FileBatch implements Closeable {
    private final Map<Path, Path> targets = new LinkedHashMap<>();

    /** Replaces one file. A device or a pipe is written to as it is. */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (isDevice(file)) {
            Files.write(file, bytes);
            return;
        }
        try (FileBatch batch = new FileBatch()) {
            batch.add(file, bytes);
            batch.commit();
        }
    }

    /** Fails now if {@link #write} would, so that no long job ends in an unwritable result. */
    public static void requireWritable(Path file) throws IOException {
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new RequestException("cannot write " + file + ": its folder does not exist");
        }
        if (!isDevice(file)) {
            try (FileBatch probe = new FileBatch()) {
                probe.add(file, new byte[0]);
            }
        }
    }

    public void add(Path file, byte[] bytes) throws IOException {
        boolean replaces = Files.exists(file);
        if (replaces && (!Files.isRegularFile(file) || !Files.isWritable(file))) {
            throw new RequestException(
                    "cannot write " + file + ": it is " + (Files.isDirectory(file) ? "a folder" : "read-only"));
        }
        Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
        Path staged = target.resolveSibling(".queens-" + Long.toHexString(new Random().nextLong()) + ".tmp");
        try {
            Files.createDirectories(requireNonNull(target.getParent()));
            try (FileChannel out = FileChannel.open(staged, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                targets.put(staged, target);
                Channels.newOutputStream(out).write(bytes);
                if (replaces) {
                    out.force(false);
                }
            }
            if (replaces && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(staged, Files.getPosixFilePermissions(target));
            }
        } catch (IOException e) {
            String reason = RequestException.describe(e).replace(staged + ": ", "");
            throw new RequestException("cannot write " + file + ": " + reason, e);
        }
    }

    public void commit() throws IOException {
        for (Map.Entry<Path, Path> move : targets.entrySet()) {
            Files.move(move.getKey(), move.getValue(), StandardCopyOption.ATOMIC_MOVE);
        }
        targets.clear();
    }

    @Override
    public void close() throws IOException {
        for (Path staged : targets.keySet()) {
            Files.deleteIfExists(staged);
        }
    }

    private static boolean isDevice(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
    }
}
