package queens.problem.tools;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import queens.suite.Content;

/** Keeps what a setter's programs print. Large texts go to temporary files, so that many of them cost no memory. */
public final class Spool implements Closeable {
    private static final int IN_MEMORY = 64 << 10;

    private final List<Path> files = new ArrayList<>();

    public synchronized Content keep(byte[] bytes) throws IOException {
        if (bytes.length <= IN_MEMORY) {
            return () -> bytes;
        }
        Path file = Files.createTempFile("queens", ".txt");
        file.toFile().deleteOnExit();
        files.add(file);
        Files.write(file, bytes);
        return () -> Files.readAllBytes(file);
    }

    @Override
    public synchronized void close() throws IOException {
        for (Path file : files) {
            Files.deleteIfExists(file);
        }
    }
}
