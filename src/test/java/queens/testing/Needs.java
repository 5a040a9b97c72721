package queens.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** What a test needs from the machine. Without it the test is skipped with the reason, or fails when CI=true. */
public final class Needs {
    private Needs() {}

    public static void that(boolean present, String what) {
        if (!present && "true".equals(System.getenv("CI"))) {
            throw new AssertionError("CI must provide " + what);
        }
        if (!present) {
            System.err.println("Skipping a test that needs " + what);
        }
        Assumptions.assumeTrue(present, "needs " + what);
    }

    public static Path program(String name) {
        var found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of(Path.of(folder, name), Path.of(folder, name + ".exe")))
                .filter(Files::isExecutable)
                .findFirst();
        that(found.isPresent(), name + " on the PATH");
        return found.orElseThrow();
    }

    public static void posix() {
        that(File.separatorChar == '/', "a POSIX system");
    }

    public static void linux() {
        that(System.getProperty("os.name").equals("Linux"), "Linux");
    }
}
