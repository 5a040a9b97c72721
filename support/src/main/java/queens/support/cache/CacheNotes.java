package queens.support.cache;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Small facts that save work, with a file for each in the user's cache. Any of them may be lost or cut short. */
public record CacheNotes(String kind) {
    private static final int MAX_NOTES = 4000;

    /** Empty if there is none. */
    public byte[] read(byte[] key) {
        Optional<Path> file = place(key).filter(Files::isRegularFile);
        try {
            return file.isPresent() ? Files.readAllBytes(file.get()) : new byte[0];
        } catch (IOException unreadable) {
            return new byte[0];
        }
    }

    public void write(byte[] key, byte[] note) {
        place(key).ifPresent(file -> {
            try {
                if (Files.notExists(file)) {
                    forgetOldest(UserFolders.createPrivate(requireNonNull(file.getParent())));
                }
                Files.write(file, note);
            } catch (IOException noCache) {
                // The next run does the work again.
            }
        });
    }

    private Optional<Path> place(byte[] key) {
        return UserFolders.cache().map(cache -> cache.resolve(kind).resolve(DigestUtils.sha256Hex(key)));
    }

    private static void forgetOldest(Path folder) {
        File[] all = folder.toFile().listFiles();
        if (all != null && all.length >= MAX_NOTES) {
            Stream.of(all)
                    .map(note -> Map.entry(note, note.lastModified()))
                    .sorted(Map.Entry.comparingByValue())
                    .limit(MAX_NOTES / 2)
                    .forEach(note -> note.getKey().delete());
        }
    }
}
