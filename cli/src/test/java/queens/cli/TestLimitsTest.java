package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.TestSet;
import queens.testing.Fixtures;

/** Packages whose tests have limits of their own. */
class TestLimitsTest {
    private static final String HYDRO = """
time: 9s
memory: 256m
subtasks:
  - {id: 1, score: 40, memory: 32m, cases: [{input: 1.in, output: 1.out, time: 8s}]}
  - {id: 2, score: 60, cases: [{input: 2.in, output: 2.out}]}
""";
    private static final String NEEDS_64_MIB = """
#include <stdio.h>
volatile char cells[64 << 20];
int main(void) { for (int i = 0; i < 64 << 20; i += 4096) cells[i] = 1; puts("1"); }
""";

    @TempDir
    Path dir;

    private Path tests(String file, String settings) throws IOException {
        return Fixtures.write(
                dir.resolve("tests"), file, settings, "1.in", "1\n", "1.out", "1\n", "2.in", "2\n", "2.out", "1\n");
    }

    private Path program(String source) throws IOException {
        return Fixtures.write(dir.resolve("class"), "amy.c", source).resolve("amy.c");
    }

    private static List<String> runs(JsonElement submission) {
        return submission.getAsJsonObject().getAsJsonArray("tests").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(test -> test.get("verdict").getAsString() + " " + test.get("time_limit_ms") + " "
                        + test.get("memory_limit_mib"))
                .toList();
    }

    private static JsonElement first(String list, Object... command) {
        Cli run = Cli.judge(
                Stream.concat(Stream.of(command), Stream.of("--json", "-")).toArray());
        return JsonParser.parseString(run.out())
                .getAsJsonObject()
                .getAsJsonArray(list)
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
config.yaml | {time: 9s, cases: [{input: 1.in, output: 1.out, time: 8s, memory: 32m}, {input: 2.in, output: 2.out}]}
config.yml | {1.in: {timeLimit: 8000, memoryLimit: 32768}, 2.out: {timeLimit: 9000, memoryLimit: 262144}}
""")
    void eachTestIsJudgedUnderItsOwn(String file, String settings) throws IOException {
        assertThat(runs(first("submissions", "check", program(NEEDS_64_MIB), "--tests", tests(file, settings))))
                .containsExactly("MLE 8000 32", "AC 9000 256");
    }

    @Test
    void aTestHasItsOwnTime() throws IOException {
        Path tests = tests("config.yaml", HYDRO.replace("8s", "100ms"));
        Path slow = program(
                "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 2); puts(\"1\"); }");
        assertThat(runs(first("submissions", "check", slow, "--tests", tests)))
                .containsExactly("TLE 100 32", "AC 9000 256");
    }

    @Test
    void anOptionReplacesOneLimitOfEveryTest() throws IOException {
        Path tests = tests("config.yaml", HYDRO);
        Path program = program(NEEDS_64_MIB);
        assertThat(runs(first("submissions", "check", program, "--tests", tests, "--memory-limit", "256")))
                .containsExactly("AC 8000 256", "AC 9000 256");
        assertThat(runs(first("submissions", "check", program, "--tests", tests, "--time-limit", "9")))
                .containsExactly("MLE 9000 32", "AC 9000 256");
    }

    @Test
    void reportsShowThemWhereTheTestsAreHidden() throws IOException {
        Path tests = tests("config.yaml", HYDRO);
        Path program = program(NEEDS_64_MIB);
        JsonElement student = first("students", "grade", dir.resolve("class"), "--tests", tests, "--hide-secret");
        assertThat(runs(student.getAsJsonObject().get("submission"))).containsExactly("MLE 8000 32", "AC 9000 256");
        Path page = dir.resolve("page.html");
        assertThat(Cli.judge("check", program, "--tests", tests, "--html", page).out())
                .contains("8-9 s, 32-256 MiB");
        assertThat(page).content(UTF_8).contains("/ 8000 ms", "/ 9000 ms", "/ 32 MiB", "/ 256 MiB");
    }

    @Test
    void verifyHoldsAnExampleToThem() throws IOException {
        Path tests = Fixtures.write(tests("config.yaml", HYDRO), "submissions/accepted/a.c", NEEDS_64_MIB);
        assertThat(runs(first("examples", "verify", tests))).containsExactly("MLE 8000 32", "AC 9000 256");
    }

    @ParameterizedTest
    @CsvSource({"hydro, true", "luogu, true", "icpc, false", "dmoj, false"})
    void anExportKeepsThemOrNamesTheLoss(String format, boolean kept) throws IOException {
        Path out = dir.resolve("p.zip");
        Cli run = Cli.judge("export", tests("config.yaml", HYDRO), "--format", format, "--out", out);
        run.expect(0);
        assertThat(run.err().contains("each test's own limits")).isEqualTo(!kept);
        try (TestSet back = TestSet.open(out)) {
            assertThat(back.tests())
                    .map(test -> back.limits().forTest(test.name()).toString())
                    .containsExactly(kept ? "8 s, 32 MiB" : "9 s, 256 MiB", "9 s, 256 MiB");
        }
    }
}
