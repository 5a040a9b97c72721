package queens.workbench.verify;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import queens.suite.SuiteLock;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.FolderLock;

/** Rewritten inputs in any number of folders, each under its lock. None is written before all are staged. */
final class RewrittenInputs implements Closeable {
    private final Deque<Closeable> opened = new ArrayDeque<>();
    private final Map<Path, FileBatch> byPath = new HashMap<>();
    private final Map<Path, FileBatch> byFolder = new LinkedHashMap<>();
    private final Set<Path> staged = new HashSet<>();

    /** Always in the same order, so that two runs do not wait for each other. */
    void lock(List<Path> paths) throws IOException {
        for (Path path : paths.stream()
                .filter(path -> Files.isDirectory(path) || Files.isRegularFile(path))
                .sorted(Comparator.comparing(path -> path.toAbsolutePath().normalize()))
                .toList()) {
            FolderLock lock = SuiteLock.around(path);
            opened.push(lock);
            byPath.put(path, byFolder.computeIfAbsent(lock.folder(), folder -> new FileBatch(lock)));
        }
        byFolder.values().forEach(opened::push);
    }

    /** The file is {@code path}, which was locked, or lies in it. */
    void add(Path path, Path file, byte[] bytes) throws IOException {
        FileBatch batch = byPath.get(path);
        if (batch == null) {
            throw new RequestException(Message.of("verify.not-regular", file));
        }
        if (staged.add(file.toRealPath())) {
            batch.add(file, bytes);
        }
    }

    void commit(Consumer<Message> kept) throws IOException {
        for (FileBatch batch : byFolder.values()) {
            batch.commit().forEach(kept);
        }
    }

    @Override
    public void close() throws IOException {
        IOException failure = null;
        for (Closeable next : opened) {
            try {
                next.close();
            } catch (IOException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }
}
