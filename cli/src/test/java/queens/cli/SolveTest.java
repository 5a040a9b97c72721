package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.cli.terminal.Terminal;
import queens.testing.Fixtures;

class SolveTest {
    @TempDir
    Path dir;

    @Test
    void printsTheCountAndNothingElse() {
        assertThat(Cli.withInput(Fixtures.OPEN_4, "solve")).isEqualTo(new Cli(0, "2\n", ""));
        assertThat(Cli.withInput(Fixtures.BLOCKED_4, "solve", "--method", "backtracking")
                        .expect(0))
                .isEqualTo("0\n");
        assertThat(Cli.withInput("8", "solve", "--problem", "n-queens").expect(0))
                .isEqualTo("92\n");
        assertThat(Cli.run("solve", "--size", 12, "--threads", 3).expect(0)).isEqualTo("76261328\n");
    }

    @Test
    void refusesClearly() {
        assertThat(Cli.withInput("2\n1 1\n1 x\n", "solve").refusal())
                .isEqualTo("queens: stdin:3:3: expected 0 or 1, found \"x\"\n");
        assertThat(Cli.run("solve", "--size", 17).refusal()).contains("from 1 to 16");
        assertThat(Cli.run("solve", dir.resolve("none")).refusal()).contains("no such file");
        assertThat(Cli.run("solve", "--size", 4, "--limit", 1).refusal()).contains("needs --list");
        assertThat(Cli.run("solve", "--problem", "rooks").refusal()).contains("2n-queens, n-queens");
        assertThat(Cli.run("slove").refusal()).contains("solve");
        assertThat(Cli.run().refusal()).contains("check");
    }

    @Test
    void listsShowsAndDraws() throws IOException {
        assertThat(Cli.run("solve", "--problem", "n-queens", "--size", 8, "--list")
                        .expect(0))
                .hasLineCount(92)
                .startsWith("1 5 8 6 3 7 2 4\n");
        assertThat(Cli.run("solve", "--size", 16, "--list", "--limit", 2).expect(0))
                .hasLineCount(2);
        assertThat(Cli.run("solve", "--size", 4, "--show", "--limit", 1).expect(0))
                .isEqualTo("Solution 1\n. B W .\nW . . B\nB . . W\n. W B .\n\n");
        Cli.run("solve", "--size", 5, "--svg", dir.resolve("a.svg"), "--limit", 3, "--attacks", 2, "--diagonals")
                .expect(0);
        assertThat(Files.readString(dir.resolve("a.svg")).split("class=\"white\"", -1))
                .hasSize(3 * 5 + 1);
    }

    @Test
    void everyHelpEndsWithExamples() {
        var commands = Main.commandLine(Terminal.system()).getSubcommands().keySet();
        assertThat(commands).contains("solve", "check").allSatisfy(command -> {
            String help = Cli.run(command, "--help").expect(0);
            assertThat(help.substring(help.indexOf("\nExamples:\n") + 11).lines())
                    .isNotEmpty()
                    .allMatch(line -> line.contains("queens " + command));
        });
        assertThat(Cli.run("--version").expect(0)).matches("queens \\d+\\.\\d+\\.\\d+\\R");
    }
}
