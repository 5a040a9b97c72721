package queens.checker.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.support.Message;

/** The files and folders that a confined command may read, and those that it may also execute. */
public record Access(List<Path> readable, List<Path> executable) {
    private static final List<String> CODE = List.of(
            "/usr/bin",
            "/usr/lib",
            "/usr/lib64",
            "/usr/libexec",
            "/usr/local/lib",
            "/usr/local/lib64",
            "/bin",
            "/lib",
            "/lib64");
    private static final List<String> HEADERS = List.of("/usr/include", "/usr/local/include");
    private static final List<String> FACTS = List.of(
            "/etc/ld.so.cache",
            "/etc/localtime",
            "/usr/share/zoneinfo",
            "/dev/zero",
            "/dev/random",
            "/dev/urandom",
            "/proc/cpuinfo",
            "/proc/meminfo",
            "/sys/devices/system/cpu");

    /** The system's libraries and tools. Not all of /usr, since people keep their work in /usr/src. */
    public static Access system() {
        return new Access(existing(Stream.concat(HEADERS.stream(), FACTS.stream())), existing(CODE.stream()));
    }

    public Access reading(List<Path> more) {
        return new Access(join(readable, more), executable);
    }

    public Access executing(List<Path> more) {
        return new Access(readable, join(executable, more));
    }

    /** The same files to read, but only these to execute. */
    public Access executingOnly(List<Path> files) {
        return new Access(join(readable, executable), files);
    }

    /** The same without queens' own files. */
    Access withoutInstallation() {
        return new Access(
                readable.stream().flatMap(Installation::around).toList(),
                executable.stream().flatMap(Installation::around).toList());
    }

    /** Landlock cannot take a path back out of a folder that it allows. */
    public void requireHidden(List<Path> secrets) throws JudgeException {
        for (Path allowed : join(readable, executable)) {
            for (Path secret : secrets) {
                if (secret.startsWith(allowed)) {
                    throw new JudgeException(Message.of("engine.cannot-hide", secret, allowed));
                }
            }
        }
    }

    /** A path with its links resolved as far as it exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }

    private static List<Path> existing(Stream<String> names) {
        return names.map(Path::of)
                .filter(Files::exists)
                .map(Access::real)
                .distinct()
                .toList();
    }

    private static List<Path> join(List<Path> first, List<Path> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
