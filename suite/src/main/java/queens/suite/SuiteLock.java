package queens.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FolderLock;

/** Locks a suite as a whole, whichever of its files or folders was named. */
public final class SuiteLock {
    private SuiteLock() {}

    /** Locks the suite that a file or folder lies in; else the folder itself, or the one that holds the file. */
    public static FolderLock around(Path path) throws IOException {
        Path real = path.toRealPath();
        Optional<Path> suite = suiteAround(real);
        return suite.isEmpty() && !Files.isDirectory(real)
                ? FolderLock.withoutSubfolders(real.resolveSibling("."))
                : FolderLock.of(suite.orElse(real));
    }

    /** Refuses to read a tree of tests that may be part old and part new. */
    public static void requireFinished(Path folder, FileTree tree) throws IOException {
        Optional<Path> cut = Stream.concat(
                        suiteAround(folder.toRealPath()).filter(FolderLock::isHalfWritten).stream(),
                        tree.unfinished.stream())
                .findFirst();
        if (cut.isPresent()) {
            throw new RequestException(Message.of("suite.half-written", cut.get()));
        }
    }

    private static Optional<Path> suiteAround(Path path) {
        return SuiteInfo.foldersAround(path).stream()
                .filter(folder ->
                        Files.isRegularFile(folder.resolve(SuiteInfo.FILE)) || FolderLock.isHalfWritten(folder))
                .findFirst();
    }
}
