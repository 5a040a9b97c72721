package queens.support.cache;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's own folders. An account may have none: Java then calls its home "?". */
public final class UserFolders {
    private UserFolders() {}

    public static Optional<Path> home() {
        return absolute(System.getenv("HOME")).or(() -> absolute(System.getProperty("user.home")));
    }

    public static Optional<Path> cache() {
        String usual = System.getProperty("os.name").startsWith("Mac") ? "Library/Caches" : ".cache";
        return absolute(System.getenv("XDG_CACHE_HOME"))
                .or(() -> absolute(File.separatorChar == '\\' ? System.getenv("LOCALAPPDATA") : null))
                .or(() -> home().map(home -> home.resolve(usual)))
                .map(base -> base.resolve("queens"));
    }

    public static Optional<Path> config() {
        return Optional.ofNullable(System.getenv("XDG_CONFIG_HOME"))
                .filter(name -> !name.isEmpty())
                .map(Path::of)
                .or(() -> home().map(home -> home.resolve(".config")))
                .map(base -> base.resolve("queens"));
    }

    /** Makes a folder and any missing ones above it, for this user alone. */
    public static Path createPrivate(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectories(folder);
    }

    private static Optional<Path> absolute(@Nullable String name) {
        return Optional.ofNullable(name)
                .filter(given -> new File(given).isAbsolute())
                .map(Path::of);
    }
}
