package queens.suite;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.archive.Archives;
import queens.support.files.FolderWalk;
import queens.support.files.LargeBytes;
import queens.support.files.Listing;
import queens.support.files.Names;

/**
 * The files of a folder or an archive, by relative name in natural order, without {@linkplain Names#isLitter litter}.
 * No name in an archive ever reaches the file system.
 */
public final class FileTree implements Closeable {

    static final int MAX_FILE_BYTES = Listing.MAX_FILE_BYTES;

    private final SortedMap<String, Entry> files = new TreeMap<>(Names.NATURAL_ORDER);
    private final SortedMap<String, Message> refused = new TreeMap<>(Names.NATURAL_ORDER);
    private final List<String> litter = new ArrayList<>();
    private Closeable source = () -> {};

    /** The folders in it that are {@linkplain FolderLock#isHalfWritten half written}. */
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
     * @param modified when it was last changed, if that is known
     */
    public record Entry(String name, long size, Content content, Optional<Path> path, Optional<Instant> modified) {
        public Entry(String name, long size, Content content, Optional<Path> path) {
            this(name, size, content, path, Optional.empty());
        }

        /** A file that exists only in memory. */
        public static Entry of(String name, byte[] bytes) {
            return new Entry(name, bytes.length, bytes::clone, Optional.empty());
        }

        /** The same file under another name. */
        public Entry named(String other) {
            return new Entry(other, size, content, path, modified);
        }
    }

    private FileTree() {}

    /** Opens a folder, or a zip, 7z, rar or tar archive. */
    public static FileTree open(Path path, Links links) throws IOException {
        FileTree tree = new FileTree();
        if (Files.isDirectory(path)) {
            tree.unfinished.addAll(FolderWalk.list(path, links == Links.FOLLOW, tree.new Filler()));
        } else {
            tree.source = Archives.list(path, tree.new Filler());
        }
        return tree;
    }

    /** A tree of one file that is on disk. */
    static FileTree ofFile(Path file) throws IOException {
        FileTree tree = new FileTree();
        long size = Files.size(file);
        tree.add(
                String.valueOf(file.getFileName()),
                size,
                () -> LargeBytes.readExpecting(file, (int) size),
                Optional.of(file),
                Optional.empty());
        return tree;
    }

    /** Opens an archive that is a file of another tree. */
    public static FileTree openZip(Entry zip) throws IOException {
        FileTree tree = new FileTree();
        tree.source = Archives.list(zip.name(), zip.content().read(), tree.new Filler());
        return tree;
    }

    public static FileTree of(Map<String, byte[]> contents) {
        FileTree tree = new FileTree();
        contents.forEach(
                (name, bytes) -> tree.add(name, bytes.length, bytes::clone, Optional.empty(), Optional.empty()));
        return tree;
    }

    public SortedMap<String, Entry> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    public Optional<Entry> find(String name) {
        return Optional.ofNullable(files.get(name));
    }

    /** The names that were not taken in, each with the reason. */
    public SortedMap<String, Message> refusals() {
        return Collections.unmodifiableSortedMap(refused);
    }

    /** The names that were left out as litter. A folder's ends in a slash, and stands for all that is in it. */
    public List<String> litter() {
        return Collections.unmodifiableList(litter);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private void add(String name, long size, Listing.Reader reader, Optional<Path> path, Optional<Instant> modified) {
        if (Names.isLitter(name)) {
            litter.add(name);
            return;
        }
        if (files.remove(name) != null || refused.containsKey(name)) {
            refused.put(name, Message.of("suite.same-name"));
        } else {
            files.put(name, new Entry(name, size, () -> read(name, size, reader), path, modified));
        }
    }

    private static byte[] read(String name, long size, Listing.Reader reader) throws IOException {
        if (size > MAX_FILE_BYTES) {
            throw new RequestException(Message.of("suite.file-too-large", name, MAX_FILE_BYTES >> 20));
        }
        byte[] bytes = reader.read();
        if (bytes.length != size) {
            throw new RequestException(Message.of("suite.wrong-size", name, size));
        }
        return bytes;
    }

    /** A class of its own, so that the API does not show the methods that fill a tree. */
    private final class Filler implements Listing {
        @Override
        public void add(String name, long size, Reader reader, Optional<Path> path, Optional<Instant> modified) {
            FileTree.this.add(name, size, reader, path, modified);
        }

        @Override
        public void refuse(String name, Message reason) {
            refused.put(name, reason);
        }

        @Override
        public void passOver(String folder) {
            litter.add(folder);
        }
    }
}
