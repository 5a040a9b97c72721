package queens.support.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Waits until a file is saved. It polls, since a Windows drive under WSL sends no events, and it goes by names, since
 * many editors save by renaming a new file over the old one.
 */
public final class SaveWatcher {
    private static final Duration INTERVAL = Duration.ofMillis(200);

    /** Some drives keep times in whole seconds, so a file up to this size is compared by its bytes too. */
    private static final int READ_BYTES = 64 << 10;

    private static final int REST_PER_LOOK = 4;
    private static final int DEPTH = 12;
    private static final Pattern EDITORS_OWN = Pattern.compile("\\A#|~\\z|\\.(?:sw[a-z]|tmp|bak)\\z|\\A4913\\z");

    private final Map<Path, Map<Path, String>> seen = new HashMap<>();
    private final Set<Path> ignored = new HashSet<>();

    /** Notes how these files and folders are now, unless they are watched already. They need not exist. */
    public void watch(Collection<Path> paths) {
        paths.forEach(path -> seen.computeIfAbsent(path.toAbsolutePath().normalize(), SaveWatcher::stateOf));
    }

    /** For the files that the caller writes itself. */
    public void ignore(Collection<Path> files) {
        files.forEach(file -> ignored.add(file.toAbsolutePath().normalize()));
    }

    /** Whether anything differs from when it was noted. */
    public boolean hasChanged() {
        return seen.entrySet().stream()
                .anyMatch(path -> !heeded(path.getValue()).equals(heeded(stateOf(path.getKey()))));
    }

    /** Returns once something has changed and then stayed the same for a moment, so that a save has ended. */
    public void awaitSave() throws InterruptedIOException {
        long start = System.nanoTime();
        while (!hasChanged()) {
            // Many files on a slow drive are looked at less often, so that waiting holds no core.
            pause(INTERVAL.plusNanos(REST_PER_LOOK * (System.nanoTime() - start)));
            start = System.nanoTime();
        }
        do {
            seen.replaceAll((path, state) -> stateOf(path));
            pause(INTERVAL);
        } while (hasChanged());
    }

    private Map<Path, String> heeded(Map<Path, String> state) {
        Map<Path, String> rest = new HashMap<>(state);
        rest.keySet().removeAll(ignored);
        return rest;
    }

    private static Map<Path, String> stateOf(Path path) {
        Map<Path, String> state = new HashMap<>();
        addState(path, DEPTH, state);
        return state;
    }

    private static void addState(Path path, int depth, Map<Path, String> state) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            if (file.isRegularFile()) {
                int content = file.size() <= READ_BYTES ? Arrays.hashCode(Files.readAllBytes(path)) : 0;
                state.put(path, file.lastModifiedTime() + " " + file.size() + " " + content);
            } else if (file.isDirectory() && depth > 0) {
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    for (Path entry : entries) {
                        String name = String.valueOf(entry.getFileName());
                        if (!Names.isLitter(name) && !EDITORS_OWN.matcher(name).find()) {
                            addState(entry, depth - 1, state);
                        }
                    }
                }
            }
        } catch (IOException | DirectoryIteratorException absentForNow) {
            state.remove(path);
        }
    }

    private static void pause(Duration time) throws InterruptedIOException {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
