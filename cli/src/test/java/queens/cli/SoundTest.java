package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;

/** What verify and export hold examples to. */
class SoundTest {
    private static final String ECHO = "print(input())\n";
    private static final String ENDLESS = "while True: pass\n";

    @TempDir
    Path dir;

    /** The test 1 is in both groups. */
    private Path scored(Object... more) throws IOException {
        Path tests = Fixtures.write(
                dir.resolve("p"),
                "problem.yaml",
                "name: Echo\ntype: scoring\n",
                ".timelimit",
                "60\n",
                "data/secret/testdata.yaml",
                "on_reject: continue\n",
                "data/secret/a/testdata.yaml",
                "accept_score: 30\ngrader_flags: min\n",
                "data/secret/b/testdata.yaml",
                "accept_score: 70\ngrader_flags: min\n",
                "data/secret/a/1.in",
                "1\n",
                "data/secret/a/1.ans",
                "1\n",
                "data/secret/b/1.in",
                "1\n",
                "data/secret/b/1.ans",
                "1\n",
                "data/secret/b/2.in",
                "2\n",
                "data/secret/b/2.ans",
                "2\n",
                "submissions/accepted/echo.py",
                ECHO,
                "submissions/partially_accepted/one.py",
                "print(1)\n");
        return Fixtures.write(tests, more);
    }

    @Test
    void onlyADuplicateWithinAGroupIsAWarning() throws IOException {
        Cli run = Cli.judge("verify", scored("data/secret/b/3.in", "2\n", "data/secret/b/3.ans", "2\n"));
        assertThat(run.expect(0) + run.err())
                .containsOnlyOnce("duplicate")
                .contains("b/3 is a duplicate of data/secret/b/2");
    }

    @Test
    void aStatedScoreIsEnforced() throws IOException {
        Cli run =
                Cli.judge("verify", scored("submissions/submissions.yaml", "partially_accepted/one.py: {score: 70}\n"));
        assertThat(run.expect(1) + run.err()).contains("should earn 70 on the tests, and earns 30", "1 fault");
    }

    @Test
    void anInvalidTestIsOneFaultAndGivesNoScores() throws IOException {
        Cli run = Cli.judge(
                "verify",
                scored(
                        "input_validators/v.py", "import sys\nsys.exit(42 if sys.stdin.read() == '1\\n' else 43)\n",
                        "submissions/wrong_answer/one.py", "print(1)\n",
                        "submissions/submissions.yaml", "partially_accepted/one.py: {score: 30}\n"));
        assertThat(run.expect(1) + run.err()).contains("1 fault").doesNotContain("of 100 points");
    }

    @Test
    void anotherJudgesPackageGivesPythonNoExtraTime() throws IOException {
        Path tests = Fixtures.write(
                dir.resolve("p"),
                "problem.yaml",
                "name: Echo\n",
                ".timelimit",
                "0.2\n",
                "data/secret/1.in",
                "1\n",
                "data/secret/1.ans",
                "1\n",
                "submissions/wrong_answer/slow.py",
                ENDLESS);
        Cli run = Cli.judge("verify", tests);
        assertThat(run.expect(1) + run.err()).contains("limit of 200 ms");
    }

    @ParameterizedTest
    @CsvSource({"icpc, 0.2", "hydro, 0.2", "fps, 2.2"})
    void anAcceptedExampleThatIsTooSlowThereStopsAnExport(String format, String seconds) throws IOException {
        Path out = dir.resolve("p.xml");
        Cli run = Cli.judge(
                "export",
                scored("submissions/accepted/slow.py", ENDLESS),
                "--format",
                format,
                "--out",
                out,
                "--time-limit=0.2");
        run.expect(1);
        assertThat(run.err()).contains("accepted/slow.py gets " + seconds + " s on " + format);
        assertThat(out).doesNotExist();
    }
}
