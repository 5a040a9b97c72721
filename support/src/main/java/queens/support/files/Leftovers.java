package queens.support.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** The staged files that a killed run leaves behind. */
final class Leftovers {
    private static final Pattern STAGED = Pattern.compile("\\A\\.queens-[\\w-]*+\\.tmp");
    private static final Duration SURELY_DEAD = Duration.ofDays(1);

    private Leftovers() {}

    static String newName() {
        return ".queens-" + Long.toHexString(new Random().nextLong()) + ".tmp";
    }

    static boolean isStaged(String name) {
        return STAGED.matcher(name).matches();
    }

    /** Deletes those in one folder that no journal may need: all of them, or only those too old to be a live run's. */
    static void sweep(Path folder, boolean all) {
        List<Path> staged = entries(folder).stream()
                .filter(file -> isStaged(String.valueOf(file.getFileName())))
                .toList();
        for (Path above = folder; above != null && !staged.isEmpty(); above = above.getParent()) {
            if (Journal.isIn(above)) {
                return;
            }
        }
        Instant dead = Instant.now().minus(SURELY_DEAD);
        for (Path file : staged) {
            try {
                if (all || Files.getLastModifiedTime(file).toInstant().isBefore(dead)) {
                    Files.deleteIfExists(file);
                }
            } catch (IOException someoneElses) {
                // Tidying up is no reason to fail.
            }
        }
    }

    /** The folders right below this one that are neither hidden nor links. */
    static List<Path> subfolders(Path folder) {
        return entries(folder).stream()
                .filter(entry -> !Names.isLitter(String.valueOf(entry.getFileName()))
                        && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    private static List<Path> entries(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            stream.forEach(entries::add);
        } catch (IOException | DirectoryIteratorException unreadable) {
            // Whoever needs the folder's files will report that.
        }
        return entries;
    }
}
