package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.testing.Needs;

/** A job may hold a test's input, its answer and the output, and no second copy of any. */
class LargeTestsTest {
    private static final int LINES = 120_000;
    private static final String LINE = "7".repeat(99) + "\n";

    /** Two jobs hold six files of 12 MB, and the rest of the judge needs less than two more. */
    private static final String HEAP = "-Xmx104m";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--tolerance=1e-6", "--checker=checker.c"})
    void twoJobsFitInASmallHeap(String comparison) throws Exception {
        Path tests = Files.createDirectory(folder.resolve("tests"));
        for (String name : List.of("1.in", "1.ans", "2.in", "2.ans")) {
            Files.writeString(tests.resolve(name), LINE.repeat(LINES));
        }
        Files.writeString(folder.resolve("echo.c"), """
        #include <stdio.h>
        int main(void) {
            char line[200];
            while (fgets(line, sizeof line, stdin)) printf(" %s", line);
        }
        """);
        Files.writeString(folder.resolve("checker.c"), "int main(void) { return 0; }\n");
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        List<Object> command = new ArrayList<>(List.of(
                Shell.java(),
                HEAP,
                "-Xmn8m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(
                "check", "echo.c", "--tests", "tests", "--jobs", "2", comparison, Cli.AMPLE_TIME, "--lang", "en"));

        assertThat(Shell.run(folder, command.toArray()).expect(0)).contains("AC");
    }
}
