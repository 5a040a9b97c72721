package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.board.Board;
import queens.testing.Fixtures;

class CheckTest {
    @TempDir
    Path dir;

    private Path right() {
        return Fixtures.TESTDATA.resolve("2n-queens/submissions/accepted/backtracking.c");
    }

    @Test
    void aFailureShowsTheBoardAndBothCounts() {
        assertThat(Cli.judge(
                                "check",
                                Fixtures.TESTDATA.resolve("2n-queens/submissions/wrong_answer/white_ignores_board.cpp"))
                        .expect(1))
                .contains(
                        "    1 0 1 1\n",
                        "expected: 0\n",
                        "printed:  1\n",
                        "checks the blocked cells for one colour only");
    }

    @Test
    void testFilesAsPeopleSaveThemDoNotFailARightProgram() throws IOException {
        Fixtures.write(
                dir,
                "input1.txt",
                "\uFEFF" + Fixtures.OPEN_4.replace("\n", " \r\n"),
                "output1.txt",
                "\uFEFF2\r\n",
                "input10.txt",
                "样例\n5\n" + "11111\n".repeat(5),
                "output10.txt",
                "\uFEFF40".getBytes(UTF_16LE),
                "input2.txt",
                Fixtures.BLOCKED_4,
                "output2.txt",
                "0",
                "题目.doc",
                "");
        var run = Cli.judge("check", right(), "--tests", dir, "--csv", "-");
        assertThat(run.csv(0)).extracting(row -> row.get("test")).containsExactly("input1", "input2", "input10");
        assertThat(run.out())
                .startsWith(
                        "submission,language,test,verdict,cpu_ms,wall_ms,memory_kib,expected,actual,message,credit,score,points,max_points,subtasks\n");
    }

    @Test
    void aLimitInMillisecondsIsQuestioned() {
        assertThat(Cli.judge("check", right(), "--time-limit", 1000).err()).contains("for 1000 ms, pass 1\n");
        assertThat(Cli.judge("check", right(), "--time-limit", 10).err()).doesNotContain("in seconds");
    }

    @Test
    void badTestsAreNeverAVerdict() throws IOException {
        assertThat(Cli.judge("check", right(), "--tests", dir).refusal()).contains("has no tests");
        assertThat(Cli.judge("check", right(), "--tests", Fixtures.write(dir, "1.in", Fixtures.OPEN_4))
                        .refusal())
                .contains("has no answer");
        assertThat(Cli.judge("check", right(), "--tests", Fixtures.write(dir, "1.ans", "\n"))
                        .refusal())
                .contains("is empty");
        assertThat(Cli.judge(
                                "check",
                                right(),
                                "--tests",
                                Fixtures.write(dir, "1.ans", "2", "2.in", "4\n1 1", "2.ans", "0"))
                        .refusal())
                .contains("2:2:4: expected 4 cells");
    }

    @Test
    void aStaleAnswerIsBlamedOnTheTest() throws IOException {
        var run = Cli.judge(
                "check",
                right(),
                "--tests",
                Fixtures.write(
                        dir,
                        "1.in",
                        Fixtures.OPEN_4,
                        "1.ans",
                        "2",
                        "2.in",
                        Board.open(5).toString(),
                        "2.ans",
                        "41"));
        assertThat(run.expect(1)).contains("the program is right and the answer file is stale");
        assertThat(run.err()).contains("the right count is 40");
    }

    @Test
    void aCompileErrorIsOneRowAndFailFastStops() throws IOException {
        Fixtures.write(
                dir, "bad.c", "int main( {", "zero.c", "int puts(const char *); int main(void) { puts(\"0\"); }");
        assertThat(Cli.judge("check", dir.resolve("bad.c"), dir.resolve("zero.c"), "--fail-fast", "--csv", "-")
                        .csv(1))
                .extracting(row -> row.get("test") + " " + row.get("verdict"))
                .containsExactly(" CE", "sample/01-open WA");
    }

    @Test
    void threeTimeoutsEndACheckUnlessEveryTestIsAskedFor() throws IOException {
        Fixtures.write(dir, "loop.c", "int main(void) { for (;;); }");
        for (int i = 0; i < 5; i++) {
            Fixtures.write(dir, "t/" + i + ".in", "" + i, "t/" + i + ".ans", "" + i);
        }
        Path loop = dir.resolve("loop.c");
        Path tests = dir.resolve("t");
        assertThat(Cli.judge("check", loop, "--tests", tests, "--time-limit", "0.1")
                        .expect(1))
                .contains("Stopped after 3 time-outs: 2 tests were not run");
        assertThat(Cli.judge("check", loop, "--tests", tests, "--time-limit", "0.1", "--all")
                        .expect(1))
                .contains("0 of 5")
                .doesNotContain("Stopped");
        assertThat(Cli.judge("check", loop, "--tests", tests, "--time-limit", "0.1", "--csv", "-")
                        .csv(1))
                .hasSize(5);

        Fixtures.write(
                dir,
                "lab.yaml",
                "problems:\n- {title: loop, tests: t, points: 1, time-limit: 0.1}\n- {title: other, tests: t, points: 1, time-limit: 0.1}\n");
        assertThat(Cli.judge("check", loop, "--assignment", dir.resolve("lab.yaml"))
                        .expect(1))
                .contains("Stopped after 3 time-outs", "the tests that were not run earn nothing");
    }

    @Test
    void aReportThatCannotBeWrittenIsRefusedBeforeJudging() throws IOException {
        assertThat(Cli.judge("check", right(), "--csv", dir.resolve("no/a.csv")).refusal())
                .contains("its folder does not exist");
        Path copy = Files.copy(right(), dir.resolve("a.c"));
        assertThat(Cli.judge("check", copy, "--csv", copy).refusal()).contains("which is an input");
    }

    @Test
    void everyReportSaysWhenTheRunWasNotConfined() throws IOException {
        assertThat(Cli.run("check", right(), "--no-sandbox").expect(0)).contains("not confined");
        assertThat(Cli.run("check", right(), "--no-sandbox", "--csv", "-").csv(0))
                .allMatch(row -> row.get("message").equals("not confined"));
    }
}
