package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.TestSet;
import queens.suite.parts.CheckerSpec;
import queens.testing.Fixtures;

/** Programs judged on other judges' packages, where a setting decides the verdict or the score. */
class JudgesPackagesTest {
    private static final String CASES = "test_cases: [{in: 1.in, out: 1.out}]\n";
    private static final String SUM = "print(sum(map(int, input().split())))";

    @TempDir
    Path dir;

    @BeforeEach
    void writeTests() throws IOException {
        Fixtures.write(dir, "p/1.in", "2 2", "p/1.out", "4\n", "p/2.in", "3 4\n", "p/2.out", "7\n");
    }

    private Cli check(String name, String program, String... files) throws IOException {
        Fixtures.write(dir.resolve("p"), (Object[]) files);
        Fixtures.write(dir, name, program);
        return Cli.judge("check", dir.resolve(name), "--tests", dir.resolve("p"), Cli.AMPLE_TIME);
    }

    @Test
    void aDmojCheckerGetsItsListAndKeepsItInAnExport() throws IOException {
        String[] files = {
            "init.yml",
            CASES + "checker: {name: c.py, args: {allowed: [14, 15]}}",
            "c.py",
            "def check(process_output, judge_output, allowed, **rest):\n    return int(process_output) in allowed\n"
        };
        assertThat(check("a.py", SUM, files).status()).isOne();
        assertThat(check("a.py", "print(14)").status()).isZero();
        Fixtures.write(dir, "p/1.out", "15\n");
        Cli export = Cli.judge("export", dir.resolve("p"), "--format", "dmoj", "--out", dir.resolve("again.zip"));
        assertThat(export.status()).as(export.err()).isZero();
        try (TestSet again = TestSet.open(dir.resolve("again.zip"))) {
            assertThat(((CheckerSpec.Custom) again.parts().checker()).options()).containsEntry("allowed", "[14, 15]");
        }
    }

    @Test
    void dmojEndsAnInputWithANewline() throws IOException {
        assertThat(check("a.py", "import sys\nprint(len(sys.stdin.read()))", "init.yml", CASES)
                        .status())
                .isZero();
    }

    /** A part that passes holds up no later batch, and a part that fails ends its batch. */
    @ParameterizedTest
    @CsvSource({"True, 50", "False, 0"})
    void dmojCountsPartialScoresInBatches(String passes, int points) throws IOException {
        Cli run = check("a.py", SUM, "init.yml", """
                checker: c.py
                test_cases:
                - {points: 40, batched: [{in: 1.in, out: 1.out}, {in: 2.in, out: 2.out}]}
                - {points: 60, batched: [{in: 2.in, out: 2.out}], dependencies: [1]}
                """, "c.py", """
                from dmoj.result import CheckerResult
                def check(process_output, judge_output, point_value, **rest):
                    return CheckerResult(%s, point_value / 2)
                """.formatted(passes));
        assertThat(run.out()).contains("Score: " + points + " of 100");
    }

    @Test
    void dmojsGraderTakesThePlaceOfMain() throws IOException {
        String[] files = {
            "init.yml", CASES + "signature_grader: {entry: entry.c, header: add.h}",
            "add.h", "int add(int, int);\n",
            "entry.c",
                    "#include <stdio.h>\n#include \"add.h\"\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", add(a, b)); }\n"
        };
        assertThat(check("a.c", "int add(int a, int b) { return a + b; }\nint main(void) { return 1; }\n", files)
                        .status())
                .isZero();
        assertThat(check("a.c", "int add(int a, int b) { return a - b; }\n").out())
                .contains("WA");
    }

    @Test
    void neitherSideNeedsToFlushOnDmoj() throws IOException {
        Cli run = check(
                "a.c",
                "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); scanf(\"%d\", &n); }\n",
                "init.yml",
                CASES + "unbuffered: true\ninteractive: {files: i.py, lang: PY3}",
                "i.py",
                "import sys\nprint(21)\nright = sys.stdin.readline() == '42\\n'\nprint(0)\nsys.exit(0 if right else 1)\n");
        assertThat(run.status()).as(run.out()).isZero();
    }

    @Test
    void hydroRoundsAPartialScoreDown() throws IOException {
        Cli run = check(
                "a.py",
                SUM,
                "config.yml",
                "checker_type: testlib\nchecker: c.py\nsubtasks: [{score: 5, cases: [{input: 1.in, output: 1.out}]}, {cases: [{input: 2.in, output: 2.out}]}]",
                "c.py",
                "import sys\nsys.stderr.write('points 0.5 half')\nsys.exit(7)");
        assertThat(run.out()).contains("Score: 49 of 100");
    }

    @Test
    void hydrosRateReplacesALanguagesAllowance() throws IOException {
        String program = "block = b'x' * (100 << 20)\n" + SUM;
        assertThat(check("a.py", program, "config.yaml", "memory: 32m").status())
                .isOne();
        assertThat(check("a.py", program, "config.yaml", "memory: 32m\nmemory_limit_rate: {py.py3: 8}")
                        .status())
                .isZero();
    }

    @Test
    void aDmojInteractorScoresInItsCasesPointsAlsoAfterAnExport() throws IOException {
        Cli run = check(
                "a.py",
                SUM,
                "init.yml",
                "points: 10\n" + CASES + "interactive: {files: i.py, lang: PY3, type: testlib}",
                "i.py",
                "import sys\nprint(2, 2)\ninput()\nprint('points 4', file=sys.stderr)\nsys.exit(7)\n");
        assertThat(run.out()).contains("Score: 40 of 100");
        Path again = dir.resolve("again.zip");
        assertThat(Cli.judge("export", dir.resolve("p"), "--format", "dmoj", "--out", again)
                        .status())
                .isZero();
        assertThat(Cli.judge("check", dir.resolve("a.py"), "--tests", again, Cli.AMPLE_TIME)
                        .out())
                .contains("Score: 40 of 100");
    }
}
