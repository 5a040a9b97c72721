package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;

class IcpcPackageTest {
    private static final String ECHO =
            "#include <stdio.h>\nint main(void) { int n; if (scanf(\"%d\", &n) == 1) printf(\"%d\\n\", n); }\n";

    @TempDir
    Path dir;

    /** A resolution of 30 s gives the same limit on any machine. */
    private Path withoutTimeLimit(String example) throws IOException {
        return Fixtures.write(
                dir.resolve("p"),
                "problem.yaml",
                "problem_format_version: 2025-09\nname: a\nlimits: {time_resolution: 30}",
                "submissions/accepted/a.c",
                example,
                "data/secret/1.in",
                "7\n",
                "data/secret/1.ans",
                "7\n");
    }

    private Cli check(Path tests, String... options) throws IOException {
        Path program = Fixtures.write(dir, "echo.c", ECHO).resolve("echo.c");
        return Cli.judge(Stream.concat(Stream.of("check", program, "--tests", tests), Stream.of(options))
                .toArray());
    }

    @Test
    void theTimeLimitIsDerivedUnlessItIsGiven() throws IOException {
        Path tests = withoutTimeLimit(ECHO);
        Cli derived = check(tests);
        assertThat(derived.expect(0)).contains("limits: 30 s");
        assertThat(derived.err()).contains("30 s was derived", "accepted/a.c");
        Cli given = check(tests, Cli.AMPLE_TIME);
        assertThat(given.expect(0)).contains("limits: 60 s");
        assertThat(given.err()).doesNotContain("states no time limit");
    }

    @Test
    void anExampleThatDoesNotRunGivesNoLimit() throws IOException {
        assertThat(check(withoutTimeLimit("int main(void) { return 1; }")).err())
                .contains("its own default of 1 s")
                .doesNotContain("was derived");
    }

    @Test
    void includedCodeIsBuiltWithTheSubmission() throws IOException {
        Path tests = Fixtures.write(
                dir.resolve("p"),
                "problem.yaml",
                "name: a",
                "include/c/main.c",
                "#include <stdio.h>\nint twice(int);\nint main(void) { printf(\"%d\\n\", twice(7)); }\n",
                "data/secret/1.in",
                "7\n",
                "data/secret/1.ans",
                "14\n");
        Path program = Fixtures.write(dir, "twice.c", "int twice(int n) { return 2 * n; }\n")
                .resolve("twice.c");
        assertThat(Cli.judge("check", program, "--tests", tests, Cli.AMPLE_TIME).expect(0))
                .contains("1 of 1 tests passed");
    }
}
