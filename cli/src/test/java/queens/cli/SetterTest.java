package queens.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Problem;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** validate, generate, regenerate, verify and hack. */
class SetterTest {
    @TempDir
    Path dir;

    @Test
    void validateReportsEveryFileAndFixesOnlyTheUntidy() throws IOException {
        Fixtures.write(
                dir,
                "1.in",
                Fixtures.OPEN_4,
                "2.in",
                Fixtures.OPEN_4.replace("\n", "\r\n"),
                "3.in",
                "4\n1 1\n",
                "4.in",
                Board.open(9).toString());
        assertThat(Cli.run("validate", dir).expect(1))
                .contains(
                        "2.in:1:2:",
                        "untidy but readable",
                        "3.in:2:4:",
                        "not a board",
                        "4.in:1:1: expected a size from 1 to 8");
        Cli.run("validate", dir, "--fix").expect(1);
        assertThat(Fixtures.snapshot(dir))
                .containsEntry("2.in", Fixtures.OPEN_4)
                .containsEntry("3.in", "4\n1 1\n");
        Cli.run("validate", dir.resolve("2.in"), dir.resolve("4.in"), "--max-n", 9)
                .expect(0);
        Cli.run("validate", Fixtures.TESTDATA).expect(0);
    }

    @Test
    void generatePrintsABoardThatTheManifestNames() throws IOException {
        var row = Files.readAllLines(Fixtures.TESTDATA.resolve("2n-queens/manifest.csv")).stream()
                .filter(line -> line.contains(",planted,8,"))
                .findFirst()
                .orElseThrow()
                .split(",", -1);
        assertThat(Fixtures.TESTDATA.resolve("2n-queens/" + row[0] + ".in"))
                .hasContent(Cli.run("generate", "--family", row[1], "--size", row[2], "--seed", row[4])
                        .expect(0));
        assertThat(Cli.run("generate", "--family", "one-pair", "--size", 3).refusal())
                .contains("no one-pair board with n = 3");
        assertThat(Cli.run("generate").refusal()).contains("--out");
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void theCommittedSuitesAreSound(Problem problem) throws IOException {
        Needs.program("python3");
        // No one time limit parts the slow example from the others on every machine, so it has a test of its own.
        for (var file :
                Fixtures.snapshot(Fixtures.TESTDATA.resolve(problem.id())).entrySet()) {
            if (!file.getKey().startsWith("submissions/time_limit_exceeded/")) {
                Fixtures.write(dir, file.getKey(), file.getValue().getBytes(ISO_8859_1));
            }
        }
        Path settings = dir.resolve("suite.properties");
        Files.writeString(
                settings, Files.readString(settings).replace("time_limit_seconds=1\n", "time_limit_seconds=60\n"));
        assertThat(Cli.run("verify", dir).expect(0)).contains("Sound: 0 faults", "Margin to the time limit");
    }

    /** At n = 8 it visits 600 million pairs of permutations, which no machine does in a tenth of a second. */
    @Test
    void theSlowExampleIsOnlySlow() throws IOException {
        Path slow = Fixtures.TESTDATA.resolve("2n-queens/submissions/time_limit_exceeded/check_at_the_end.c");
        assertThat(Cli.judge("check", slow, "--time-limit", 0.1, "--csv", "-").csv(1))
                .extracting(row -> row.get("verdict"))
                .containsOnly("AC", "TLE");
    }

    @Test
    void includingKeepsTheSuitesOwnBoundAndLimits() throws IOException {
        Path suite = dir.resolve("suite");
        Cli.run("generate", "--out", suite, "--problem", "n-queens", "--max-n", 6)
                .expect(0);
        Fixtures.write(
                dir,
                "old/1.in",
                "5",
                "old/1.ans",
                "10",
                "old/submissions/accepted/a.c",
                "",
                "old/suite.properties",
                "format=1\nproblem=n-queens\nmax_n=9\ntime_limit_seconds=7\nmemory_limit_mib=64");
        assertThat(Cli.run("generate", "--out", suite, "--force", "--include", dir.resolve("old"))
                        .err())
                .contains("copy its example programs");
        assertThat(suite.resolve("suite.properties")).content().contains("max_n=6\ntime_limit_seconds=1\n");

        Fixtures.write(suite, "submissions/accepted/说明.txt", "", "submissions/accepted/a.c.bak", "");
        assertThat(Cli.run("verify", suite, "--max-n", 7).out())
                .contains("the tests reach only n = 6")
                .doesNotContain("说明", ".bak");
        assertThat(Cli.run("verify", suite, "--csv", suite.resolve("manifest.csv"))
                        .refusal())
                .contains("part of the input");
    }

    @Test
    void verifyFindsEachKindOfFault() throws IOException {
        Fixtures.write(
                dir,
                "1.in",
                Fixtures.OPEN_4,
                "1.out",
                "3",
                "2.in",
                Fixtures.BLOCKED_4,
                "2.out",
                "0",
                "3.in",
                Fixtures.BLOCKED_4.replace("1 0 1 1", "1 1 0 1"),
                "3.out",
                "0",
                "4.in",
                "4\n1\n",
                "4.out",
                "0",
                "submissions/wrong_answer/right.c",
                Fixtures.example("accepted/backtracking.c"));
        assertThat(Cli.run("verify", dir).expect(1))
                .contains(
                        "1 has a stale answer",
                        "3 is a duplicate of 2, turned or mirrored",
                        "fault: 4:2:2",
                        "right.c does not get the verdict that its folder names",
                        "A constant output would score 67%",
                        "arrays-too-small survives");
    }

    @Test
    void aWeakSuiteFailsAndIncludeMakesItSound() throws IOException {
        Path old = Fixtures.write(
                dir.resolve("old"),
                "input1.txt",
                Board.open(8).toString(),
                "output1.txt",
                "3252",
                "input2.txt",
                "5\n" + "11011\n".repeat(5),
                "output2.txt",
                "0");
        var matrix = Cli.run("verify", old, "--csv", "-").csv(1);
        assertThat(matrix)
                .contains(Map.of(
                        "mistake",
                        "one-colour",
                        "description",
                        "counts one colour only",
                        "caught_by",
                        "1",
                        "input1",
                        "1",
                        "input2",
                        "0"));
        assertThat(Cli.run("generate", "--out", dir.resolve("new"), "--include", old)
                        .expect(0))
                .contains("2 kept from before");
        Cli.run("verify", dir.resolve("new")).expect(0);
    }

    @Test
    void hackShrinksSavesAndAdds() throws IOException {
        Path suite = dir.resolve("suite");
        Cli.run("generate", "--out", suite, "--count", 9).expect(0);
        Path program = Files.writeString(
                dir.resolve("corner.c"),
                Fixtures.example("accepted/backtracking.c").replace("printf(", "allowed[n - 1][0] = 1; printf("));
        assertThat(Cli.judge(
                                "hack",
                                program,
                                Cli.AMPLE_SEARCH,
                                Cli.AMPLE_TIME,
                                "--out",
                                dir.resolve("w.in"),
                                "--add-to",
                                suite)
                        .expect(1))
                .contains("(n = 5, 1 blocked)", "Confirmed", "bottom left corner", "secret/10-hack");
        assertThat(dir.resolve("w.in"))
                .hasContent(Board.open(5).with(new Cell(4, 0), false).toString());
        Cli.run("generate", "--out", suite, "--force").expect(0);
        assertThat(suite.resolve("secret/10-hack.in")).hasSameTextualContentAs(dir.resolve("w.in"));
        Cli.run("regenerate", suite, "--check").expect(0);
    }

    @Test
    void hackSaysHowManyBoardsItTried() {
        assertThat(Cli.judge(
                                "hack",
                                Fixtures.TESTDATA.resolve("n-queens/submissions/accepted/bitmask.cpp"),
                                "--problem",
                                "n-queens",
                                Cli.AMPLE_SEARCH,
                                Cli.AMPLE_TIME)
                        .expect(0))
                .contains("tried 12 boards with n up to 12");
    }

    @Test
    void theAdviceOfExportGetsPastRegenerate() throws IOException {
        Path old = Fixtures.write(dir.resolve("old"), "1.in", Board.open(5).toString(), "1.out", "forty");
        var export = Cli.run("export", old, "--format", "icpc", "--out", dir.resolve("p.zip"));
        export.expect(1);
        assertThat(export.err()).contains("`queens regenerate --problem 2n-queens --force`");
        assertThat(Cli.run("regenerate", old).refusal()).contains("\"forty\"");
        assertThat(Cli.run("regenerate", old, "--problem", "2n-queens", "--force")
                        .expect(0))
                .contains("forty -> 40");
        assertThat(old.resolve("1.out.bak")).hasContent("forty");
    }
}
