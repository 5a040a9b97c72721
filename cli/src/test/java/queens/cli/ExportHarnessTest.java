package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.testing.Fixtures;

/** Exports problems that have an interactor, named files or a grader, and judges by the package. */
class ExportHarnessTest {
    private static final Path GUESS = Fixtures.ROOT.resolve("docs/examples/guess");

    @TempDir
    Path dir;

    private Path export(String format, Object... options) {
        Path out = dir.resolve(format.equals("fps") ? "p.xml" : "p.zip");
        Cli run = Cli.judge(Stream.concat(
                        Stream.of("export", dir.resolve("tests"), "--format", format, "--out", out, "--time-limit=20"),
                        Stream.of(options))
                .toArray());
        run.expect(0);
        assertThat(run.err()).doesNotContain("not carried over");
        return out;
    }

    /** Nothing in the package may be passed over. */
    private String verdict(Path tests, String source) throws IOException {
        Fixtures.write(dir, "a.c", source);
        Cli run = Cli.judge("check", dir.resolve("a.c"), "--tests", tests, "--json", "-");
        assertThat(run.out()).as(run.err()).isNotEmpty();
        assertThat(run.err()).doesNotContain("does not use");
        return JsonParser.parseString(run.out())
                .getAsJsonObject()
                .getAsJsonArray("submissions")
                .get(0)
                .getAsJsonObject()
                .get("verdict")
                .getAsString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"icpc", "domjudge", "hydro", "dmoj"})
    @EnabledOnOs(OS.LINUX)
    void anInteractorIsKept(String format) throws IOException {
        Fixtures.write(dir, "tests/1.in", "7000\n");
        Path out = export(format, "--interactor", GUESS.resolve("interactor.c"));
        String guesser = Files.readString(GUESS.resolve("sol.c"));
        assertThat(verdict(out, guesser)).isEqualTo("AC");
        assertThat(verdict(out, guesser.replace("high = 1000000000", "high = 999")))
                .isEqualTo("WA");
    }

    @Test
    void aCheckerStillReadsWhatTheInteractorWrites() throws IOException {
        Fixtures.write(
                dir,
                "tests/1.in",
                "1\n",
                "tests/1.out",
                "0.5\n",
                "echo.py",
                "import sys\nopen(sys.argv[2], 'w').write(input())\n");
        Path out = export("icpc", "--interactor", dir.resolve("echo.py"), "--tolerance", "0.1");
        assertThat(verdict(out, "#include <stdio.h>\nint main(void) { puts(\"0.55\"); }"))
                .isEqualTo("AC");
        assertThat(verdict(out, "#include <stdio.h>\nint main(void) { puts(\"0.7\"); }"))
                .isEqualTo("WA");
    }

    @Test
    void hydroKeepsNamedFiles() throws IOException {
        Fixtures.write(dir, "tests/1.in", "1\n", "tests/1.out", "2\n");
        Path out = export("hydro", "--input-file", "sum.in", "--output-file", "sum.out");
        assertThat(verdict(out, "#include <stdio.h>\nint main(void) { fputs(\"2\", fopen(\"sum.out\", \"w\")); }"))
                .isEqualTo("AC");
        assertThat(verdict(out, "#include <stdio.h>\nint main(void) { puts(\"2\"); }"))
                .isNotEqualTo("AC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"icpc", "hydro", "dmoj", "fps"})
    void aGraderIsKept(String format) throws IOException {
        Fixtures.write(
                dir,
                "tests/1.in",
                "4\n",
                "tests/1.out",
                "8\n",
                "grader.c",
                "#include <stdio.h>\nint twice(int);\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", twice(n)); }\n");
        Path out = export(format, "--grader", dir.resolve("grader.c"));
        assertThat(verdict(out, "int twice(int n) { return 2 * n; }")).isEqualTo("AC");
        assertThat(verdict(out, "int twice(int n) { return n; }")).isEqualTo("WA");
    }
}
