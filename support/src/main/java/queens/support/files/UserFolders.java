package queens.support.files;

import java.io.File;
import java.nio.file.Path;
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

    private static Optional<Path> absolute(@Nullable String name) {
        return Optional.ofNullable(name)
                .filter(given -> new File(given).isAbsolute())
                .map(Path::of);
    }
}
