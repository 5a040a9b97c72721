package queens.support.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;

/** Makes folders and remembers them, so that a write that comes to nothing leaves none behind. */
final class NewFolders {
    private final Set<Path> deepestFirst = new TreeSet<>(Comparator.reverseOrder());

    /** Returns the folder's real path. */
    Path create(Path folder) throws IOException {
        for (Path missing = folder.toAbsolutePath();
                missing != null && Files.notExists(missing, LinkOption.NOFOLLOW_LINKS);
                missing = missing.getParent()) {
            deepestFirst.add(missing);
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.toRealPath();
    }

    void removeEmpty() {
        for (Path folder : deepestFirst) {
            try {
                Files.delete(folder);
            } catch (IOException inUse) {
                // It has files, so it stays.
            }
        }
        deepestFirst.clear();
    }
}
