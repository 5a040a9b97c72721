package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.board.Board;
import queens.suite.TestSet;
import queens.testing.Fixtures;

/** 2n-queens above the contest's bound. */
class HarderVersionTest {
    /** Right, but endless on any machine at this one size. */
    private static String slowAt(int size) throws IOException {
        return "#include <cstdio>\nstatic int stall = [] { int first = std::ungetc(std::getchar(), stdin); for (volatile int stays = first == '"
                + size + "'; stays;) {} return 0; }();\n" + Fixtures.example("accepted/bitmask.cpp");
    }

    @TempDir
    Path dir;

    @Test
    void verifyFaultsASuiteWhoseOnlyHeavyBoardIsOpen() throws IOException {
        Path suite = dir.resolve("suite");
        Cli.run("generate", "--out", suite, "--max-n", 9).expect(0);
        assertThat(Cli.judge("verify", suite).expect(0)).doesNotContain("nearly open, so");
        Files.writeString(suite.resolve("secret/big.in"), Board.open(10).toString());
        Files.writeString(suite.resolve("secret/big.ans"), "205188\n");
        assertThat(Cli.judge("verify", suite, "--max-n", 10).expect(1)).contains("no test at n = 10 is nearly open");
    }

    @Test
    void aSlowSearchEarnsExactlyTheFirstSubtask() throws IOException {
        Path suite = dir.resolve("suite");
        Cli.run("generate", "--out", suite, "--subtasks", "5:30,6:70").expect(0);
        Path slow = Files.writeString(dir.resolve("slow.cpp"), slowAt(6));
        assertThat(Cli.judge("check", slow, "--tests", suite, "--time-limit", 0.2)
                        .expect(1))
                .contains("30 of 100 points");
    }

    @Test
    void exportReplacesAnAcceptedExampleThatIsTooSlow() throws IOException {
        Path suite = dir.resolve("suite");
        Cli.run("generate", "--out", suite, "--max-n", 9).expect(0);
        Fixtures.write(suite, "submissions/accepted/slow.cpp", slowAt(9));
        Cli export = Cli.judge("export", suite, "--format", "icpc", "--out", dir.resolve("p.zip"));
        export.expect(0);
        assertThat(export.err()).contains("accepted/slow.cpp", "TLE").doesNotContain("built-in");
        try (TestSet set = TestSet.open(dir.resolve("p.zip"))) {
            assertThat(set.submissions()).containsOnlyKeys("accepted/bitmask.cpp");
        }
    }
}
