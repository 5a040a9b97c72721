package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.suite.TestSet;
import queens.testing.Fixtures;

/** Exports a setter's problem, and judges by the package. The task is to print any number with the input's square. */
class ExportRoundTripTest {
    private static final String CHECKER = """
#include <stdio.h>
int main(int argc, char **argv) {
    int given = 0, right = 0;
    fscanf(fopen(argv[2], "r"), "%d", &given);
    fscanf(fopen(argv[3], "r"), "%d", &right);
    /* It is not symmetric, so swapped files would show. */
    if (right <= 0 || given * given != right * right) return 1;
    /* Hydro wants this word. An export does not see it in the source, and so goes by the status. */
    fprintf(stderr, "%s ", "ok");
    return 0;
}
""";

    @TempDir
    Path dir;

    /** Subtask 1 is a sum, and subtask 3 needs subtask 2. */
    private Path problem(String checker) throws IOException {
        Path source = Fixtures.write(
                dir.resolve("source"),
                "problem.yaml",
                "title: Roots & <Squares>\n",
                "problem_en.md",
                "Print $x$ with $x^2 = n^2$.\n",
                "testdata/check.cc",
                CHECKER,
                "testdata/valid.c",
                "int main(void) { return 0; }\n",
                "testdata/config.yaml",
                checker + """
validator: valid.c
subtasks:
- {id: 1, score: 30, type: sum, cases: [{input: 1.in, output: 1.out, score: 10}, {input: 2.in, output: 2.out, score: 20}]}
- {id: 2, score: 20, type: min, cases: [{input: 3.in, output: 3.out}, {input: 4.in, output: 4.out}]}
- {id: 3, score: 50, type: min, if: [2], cases: [{input: 5.in, output: 5.out}]}
""");
        for (int n = 1; n <= 5; n++) {
            Fixtures.write(source, "testdata/" + n + ".in", n + "\n", "testdata/" + n + ".out", n + "\n");
        }
        return source;
    }

    private Path withChecker() throws IOException {
        return problem("checker_type: testlib\nchecker: check.cc\n");
    }

    private Path out(String format) {
        return dir.resolve(format.equals("fps") ? "p.xml" : "p.zip");
    }

    private Cli export(Path source, String format, Object... options) {
        return Cli.judge(
                Stream.concat(Stream.of("export", source, "--format", format, "--out", out(format)), Stream.of(options))
                        .toArray());
    }

    /** The verdict and score of a program that prints this for its input n. */
    private String outcome(Path tests, String format, String value) throws IOException {
        Fixtures.write(
                dir,
                "a.c",
                "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"" + format + "\\n\", " + value
                        + "); }\n");
        var report = JsonParser.parseString(Cli.judge("check", dir.resolve("a.c"), "--tests", tests, "--json", "-")
                        .out())
                .getAsJsonObject()
                .getAsJsonArray("submissions")
                .get(0)
                .getAsJsonObject();
        return report.get("verdict").getAsString() + " " + report.get("score");
    }

    @ParameterizedTest
    @ValueSource(strings = {"icpc", "hydro", "fps", "dmoj", "luogu"})
    void aCheckerAndSubtasksGiveTheSameVerdictsAndScores(String format) throws IOException {
        var run = export(withChecker(), format);
        run.expect(0);
        assertThat(run.err()).doesNotContain("not carried over");
        assertThat(outcome(out(format), "%d", "-n")).isEqualTo("AC 100");
        assertThat(outcome(out(format), "%d", "n == 1 || n == 4 ? 0 : -n")).isEqualTo("WA 20");
    }

    @Test
    void domjudgeKeepsTheVerdictsAndNamesItsLosses() throws IOException {
        assertThat(export(withChecker(), "domjudge").err())
                .contains("these subtasks lose their points: 1, 2, 3", "no place for the input validator valid.c");
        assertThat(outcome(out("domjudge"), "%d", "-n")).isEqualTo("AC 100");
        assertThat(outcome(out("domjudge"), "%d", "n == 1 || n == 4 ? 0 : -n")).startsWith("WA");
    }

    @Test
    void qduojRefusesACheckerThatNeedsTheAnswer() throws IOException {
        assertThat(export(withChecker(), "qduoj").refusal()).contains("check.cc", "never the answer");
        assertThat(out("qduoj")).doesNotExist();
    }

    @Test
    void qduojScoresEachTestByItself() throws IOException {
        assertThat(export(problem(""), "qduoj").err()).contains("the subtask 2 loses its rule");
        assertThat(outcome(out("qduoj"), "%d", "n == 1 ? 0 : n")).isEqualTo("WA 90");
    }

    @ParameterizedTest
    @CsvSource({"icpc, 0.01", "dmoj, 0.01", "dmoj, 0.02", "hydro, 0.02", "fps, 0.02"})
    void aToleranceIsKept(String format, String tolerance) throws IOException {
        export(problem(""), format, "--tolerance", tolerance).expect(0);
        assertThat(outcome(out(format), "%f", "n == 5 ? 5.2 : n * 1.005")).isEqualTo("WA 50");
    }

    @Test
    void icpcHasRunnableScriptsAndFilesExamplesByTheirScore() throws IOException {
        Path source = Fixtures.write(
                withChecker(),
                "testdata/submissions/wrong_answer/one.c",
                "int puts(const char *); int main(void) { puts(\"1\"); }",
                "testdata/submissions/wrong_answer/none.c",
                "int main(void) {}");
        assertThat(export(source, "icpc").err()).contains("requires an accepted example");
        try (var zip = ZipFile.builder().setPath(out("icpc")).get()) {
            for (String script : List.of(
                    "output_validators/checker/build",
                    "output_validators/checker/run",
                    "input_validators/validator/run")) {
                assertThat(zip.getEntry(script).getUnixMode()).isEqualTo(0100755);
            }
            assertThat(Collections.list(zip.getEntries()))
                    .map(entry -> entry.getName())
                    .contains("submissions/partially_accepted/one.c", "submissions/wrong_answer/none.c");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"icpc", "domjudge", "hydro", "fps", "qduoj", "dmoj", "luogu"})
    void testsKeepTheirBytes(String format) throws IOException {
        byte[] input = format.equals("fps") ? "a\r\nb ".getBytes(UTF_8) : new byte[] {0, -1, '\r', '\n', 'x'};
        var run = export(Fixtures.write(dir.resolve("bare"), "1.in", input, "1.out", "? \r\n"), format);
        assertThat(run.err()).contains("no title", "placeholder");
        try (var back = TestSet.open(out(format))) {
            assertThat(back.tests().get(0).input().read()).isEqualTo(input);
            assertThat(back.tests().get(0).answer().read()).isEqualTo("? \r\n".getBytes(UTF_8));
            assertThat(back.info()).isEmpty();
        }
    }

    @Test
    void fpsRefusesATestThatIsNotText() throws IOException {
        assertThat(export(Fixtures.write(dir.resolve("bare"), "1.in", new byte[] {1, -1}, "1.out", "?"), "fps")
                        .refusal())
                .contains("bytes that XML cannot hold");
    }

    @ParameterizedTest
    @ValueSource(strings = {"icpc", "hydro", "fps", "dmoj", "luogu"})
    void linesAndTokensAreEachKept(String format) throws IOException {
        Path tests = Fixtures.write(dir.resolve("bare"), "1.in", "1\n", "1.out", " 1\n1 1\n");
        export(tests, format, "--compare", "lines").expect(0);
        assertThat(outcome(out(format), " %d  \\n1 1\\n", "n")).startsWith("AC");
        assertThat(outcome(out(format), "%d\\n1 1", "n")).startsWith("WA");
        export(tests, format, "--compare", "tokens").expect(0);
        assertThat(outcome(out(format), "%d 1 1", "n")).startsWith("AC");
    }

    @ParameterizedTest
    @CsvSource({
        "fps, --interactor, i.c, the interactor",
        "qduoj, --interactor, i.c, the interactor",
        "luogu, --interactor, i.c, the interactor",
        "hydro, --interactor, i.c, does not check what an interactor writes",
        "dmoj, --interactor, i.c, does not check what an interactor writes",
        "icpc, --input-file, a.in, the named files (a.in)",
        "dmoj, --input-file, a.in, the named files (a.in)",
        "hydro, --input-file, a.in, NAME.in and NAME.out",
        "domjudge, --grader, i.c, the grader (i.c)",
        "qduoj, --grader, i.c, the grader (i.c)",
        "luogu, --grader, i.c, the grader (i.c)",
        "qduoj, --compare, tokens, can only compare lines"
    })
    void whatAFormatCannotHoldIsRefusedByName(String format, String option, String value, String named)
            throws IOException {
        Fixtures.write(dir, "i.c", "int main(void) { return 0; }\n", "bare/1.in", "1\n", "bare/1.out", "1 1\n");
        assertThat(export(dir.resolve("bare"), format, option, value.equals("i.c") ? dir.resolve(value) : value)
                        .refusal())
                .contains(named);
        assertThat(out(format)).doesNotExist();
    }

    /** The answer is "1 1", a line break, and "1". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    init.yml | test_cases: [{in: 1.in, out: 1.out}] | ' %d  1\\n\\n1' | '%d 1 1'
    config.yaml | checker_type: strict | '%d 1\\r\\n1' | '%d 1\\n1 '
    config.yaml | '{checker_type: testlib, checker: lcmp}' | ' %d  1\\n1' | '%d 1\\n\\n1'
    """)
    void aJudgesOwnComparisonGoesAlongAsAChecker(String file, String settings, String right, String wrong)
            throws IOException {
        Path tests = Fixtures.write(dir.resolve("theirs"), file, settings, "1.in", "1\n", "1.out", "1 1\n1\n");
        export(tests, "icpc").expect(0);
        for (Path judged : List.of(tests, out("icpc"))) {
            assertThat(outcome(judged, right, "n")).startsWith("AC");
            assertThat(outcome(judged, wrong, "n")).startsWith("WA");
        }
    }

    @Test
    void onlyHydroKeepsALanguagesOwnLimit() throws IOException {
        Path source = problem("time_limit_rate: {py.py3: 3}\n");
        assertThat(export(source, "hydro").err()).doesNotContain("time_limit_rate");
        try (TestSet back = TestSet.open(out("hydro"))) {
            assertThat(back.limits().timeRates()).isEqualTo(Map.of(".py", 3.0));
        }
        assertThat(export(source, "dmoj").err()).contains("limits for single languages");
    }
}
