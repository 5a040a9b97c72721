package queens.suite;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import queens.support.files.Names;

/**
 * The files of a folder or a zip, by relative name in natural order, without {@linkplain Names#isLitter litter}.
 * Nothing is unpacked to disk, so no name in an archive can reach the file system.
 */
public final class FileTree implements Closeable {
    /** The most files in a folder or an archive. */
    static final int MAX_FILES = 100_000;
    /** The largest file that is read, a zip inside a zip included. */
    static final int MAX_FILE_BYTES = 64 << 20;

    private final SortedMap<String, Entry> files = new TreeMap<>(Names.NATURAL_ORDER);
    private final SortedMap<String, String> refused = new TreeMap<>(Names.NATURAL_ORDER);
    private final Closeable source;

    /** The folders in it that have a {@link Journal}. */
    final List<Path> unfinished = new ArrayList<>();

    /** What to do with a symbolic link in a folder. In an archive it is always refused. */
    public enum Links {
        FOLLOW,
        REFUSE
    }

    /**
     * A file.
     *
     * @param size as stated by the folder or archive; reading fails if the file turns out to be larger
     * @param path where it is on disk, unless it is in an archive
     */
    public record Entry(String name, long size, Content content, Optional<Path> path) {}

    interface Opener {
        InputStream open() throws IOException;
    }

    FileTree(Closeable source) {
        this.source = source;
    }

    /** Opens a folder or a zip. */
    public static FileTree open(Path path, Links links) throws IOException {
        return Files.isDirectory(path) ? FolderReader.read(path, links) : ZipReader.read(path);
    }

    /** A tree of one file that is on disk. */
    static FileTree ofFile(Path file) throws IOException {
        FileTree tree = new FileTree(() -> {});
        tree.add(
                String.valueOf(file.getFileName()),
                Files.size(file),
                () -> Files.newInputStream(file),
                Optional.of(file));
        return tree;
    }

    /** Opens a zip that is a file of another tree. */
    public static FileTree openZip(Entry zip) throws IOException {
        return ZipReader.read(zip.name(), zip.content().read());
    }

    public static FileTree of(Map<String, byte[]> contents) {
        FileTree tree = new FileTree(() -> {});
        contents.forEach(
                (name, bytes) -> tree.add(name, bytes.length, () -> new ByteArrayInputStream(bytes), Optional.empty()));
        return tree;
    }

    public SortedMap<String, Entry> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    public Optional<Entry> find(String name) {
        return Optional.ofNullable(files.get(name));
    }

    /** The names that were not taken in, each with the reason. */
    public SortedMap<String, String> refused() {
        return Collections.unmodifiableSortedMap(refused);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    void add(String name, long size, Opener opener, Optional<Path> path) {
        if (Names.isLitter(name)) {
            return;
        }
        if (files.remove(name) != null || refused.containsKey(name)) {
            refuse(name, "two entries have this name");
        } else {
            files.put(name, new Entry(name, size, () -> read(name, size, opener), path));
        }
    }

    void refuse(String name, String reason) {
        refused.put(name, reason);
    }

    private static byte[] read(String name, long size, Opener opener) throws IOException {
        if (size > MAX_FILE_BYTES) {
            throw new RequestException(name + " is larger than the limit of " + (MAX_FILE_BYTES >> 20) + " MiB a file");
        }
        try (InputStream in = opener.open()) {
            byte[] bytes = in.readNBytes((int) size + 1);
            if (bytes.length != size) {
                throw new RequestException(name + " does not have its stated size of " + size + " bytes");
            }
            return bytes;
        }
    }
}
