package queens.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.board.Board;
import queens.board.Problem;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.testing.Fixtures;

class RegeneratorTest {
    @TempDir
    Path dir;

    private List<String> regenerate(boolean write) throws IOException {
        return Regenerator.regenerate(dir, Optional.empty(), new Regenerator.Options(write, false)).changes().stream()
                .map(Regenerator.Change::file)
                .toList();
    }

    @Test
    void writesOnlyStaleAndMissingAnswersInTheFoldersOwnNaming() throws IOException {
        var expected = Fixtures.snapshot(Fixtures.write(
                dir,
                "input1.txt",
                Fixtures.OPEN_4.replace("\n", " \r\n"),
                "output1.txt",
                "2\r\n",
                "input2.txt",
                Fixtures.BLOCKED_4,
                "output2.txt",
                "7",
                "input10.txt",
                Board.open(5).toString()));
        assertThat(regenerate(false)).containsExactly("output2.txt", "output10.txt");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(expected);
        regenerate(true);
        expected.putAll(Map.of("output2.txt", "0\n", "output2.txt.bak", "7", "output10.txt", "40\n"));
        assertThat(Fixtures.snapshot(dir)).isEqualTo(expected);
    }

    @Test
    void oneBadInputMeansThatNothingIsWritten() throws IOException {
        var before = Fixtures.snapshot(
                Fixtures.write(dir, "1.in", Fixtures.OPEN_4, "1.out", "9", "2.in", "2\n1 1\n", "3.in", "x"));
        assertThatThrownBy(() -> regenerate(true))
                .hasMessageContainingAll("2.in:3:1", "3.in:1:1", "nothing was changed");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }

    @Test
    void answersThatFitNQueensAreNotTakenForStaleOnes() throws IOException {
        Fixtures.write(
                dir,
                "1.in",
                Board.open(5).toString(),
                "1.out",
                "10",
                "2.in",
                Board.open(6).toString());
        regenerate(true);
        assertThat(Fixtures.snapshot(dir)).containsEntry("1.out", "10").containsEntry("2.out", "4\n");
    }

    @Test
    void aGuessOfTheProblemCostsNoRightAnswer() throws IOException {
        var before =
                Fixtures.snapshot(Fixtures.write(dir, "1.in", Board.open(12).toString(), "1.out", "14200"));
        assertThatThrownBy(() -> regenerate(true)).hasMessageContaining("are right for n-queens");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }

    @Test
    void aNewAnswerHasTheCapitalsOfItsInput() throws IOException {
        Fixtures.write(
                dir,
                "Input/Input1.txt",
                Fixtures.OPEN_4,
                "Output/Output1.txt",
                "2",
                "Input/Input2.txt",
                Fixtures.OPEN_4);
        assertThat(regenerate(true)).containsExactly("Output/Output2.txt");
    }

    @Test
    void updatesTheManifestAndKeepsASettersColumn() throws IOException {
        Generator.generate(SuiteRequest.of(Problem.N_QUEENS, 1), dir, false);
        Path manifest = dir.resolve("manifest.csv");
        Files.writeString(
                manifest,
                "\uFEFF"
                        + Files.readString(manifest)
                                .replace("purpose\n", "purpose,who\n")
                                .replace("slowest search\n", "slowest search,me\n")
                                .replace("\n", "\r\n"));
        assertThat(regenerate(true)).isEmpty();
        Fixtures.write(dir, "secret/03-open.in", "13\n");
        assertThat(regenerate(true)).containsExactly("secret/03-open.ans", "manifest.csv");
        assertThat(manifest).content().contains("secret/03-open,edited,13,0,,73712,", "search,me\n");
    }

    @Test
    void anotherProblemIsNotTakenForOurs() throws IOException {
        var fibonacci = Stream.of("1 1", "6 8", "10 55")
                .map(pair ->
                        new TestCase("t", false, Content.of(pair.split(" ", 2)[0]), Content.of(pair.split(" ", 2)[1])))
                .toList();
        assertThat(ProblemDetector.detect(fibonacci)).isEmpty();
    }

    @Test
    void anotherProblemsMatricesKeepTheirAnswers() throws IOException {
        String matrix = "4\n1 0 0 1\n0 0 0 0\n0 1 1 0\n1 0 0 0\n";
        var before = Fixtures.snapshot(Fixtures.write(
                dir, "1.in", matrix, "1.out", "0", "2.in", matrix, "2.out", "0", "3.in", matrix, "3.out", "4"));
        for (boolean write : new boolean[] {false, true}) {
            assertThatThrownBy(() -> regenerate(write)).hasMessageContainingAll("1 of 3 answers disagree", "--force");
        }
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
        try (var set = TestSet.open(dir)) {
            assertThat(ProblemDetector.detect(set.tests())).isEmpty();
        }
    }

    @Test
    void listingsAreReplacedOnlyByForceAndAreKept() throws IOException {
        String listing = "2 4 1 3\r\n3 1 4 2\r\n2\r\n";
        var before = Fixtures.snapshot(Fixtures.write(dir, "1.in", "4", "1.out", listing, "1.out.bak", "older"));
        for (var asked : List.of(Optional.<Problem>empty(), Optional.of(Problem.N_QUEENS))) {
            assertThatThrownBy(() -> Regenerator.regenerate(dir, asked, new Regenerator.Options(true, false)))
                    .hasMessageContaining("1.out should be one count, but is \"2 4 1 3 3 1 4 2 2\"");
        }
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
        assertThat(Regenerator.regenerate(dir, Optional.of(Problem.N_QUEENS), new Regenerator.Options(true, true))
                        .notes())
                .singleElement()
                .asString()
                .contains("1.out.bak2");
        before.putAll(Map.of("1.out", "2\n", "1.out.bak2", listing));
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }

    @Test
    void answersThatOnlyTheOptionVouchesForNeedForce() throws IOException {
        Fixtures.write(dir, "1.in", "6", "1.out", "8", "2.in", "10", "2.out", "55", "3.in", "4", "3.out", "");
        assertThatThrownBy(() -> Regenerator.regenerate(
                        dir, Optional.of(Problem.N_QUEENS), new Regenerator.Options(true, false)))
                .hasMessageContainingAll("2 of 2 answers disagree with n-queens", "--force");
        Regenerator.regenerate(dir, Optional.of(Problem.N_QUEENS), new Regenerator.Options(true, true));
        assertThat(Fixtures.snapshot(dir))
                .hasSize(8)
                .containsAllEntriesOf(Map.of("1.out", "4\n", "1.out.bak", "8", "2.out.bak", "55", "3.out", "2\n"));
    }

    @Test
    void aSuitesGarbledAnswerIsStaleToACheckButIsNotOverwritten() throws IOException {
        Generator.generate(SuiteRequest.of(Problem.N_QUEENS, 1), dir, false);
        Fixtures.write(dir, "secret/12-open.ans", "ask Li");
        assertThat(regenerate(false)).containsExactly("secret/12-open.ans");
        assertThatThrownBy(() -> regenerate(true)).hasMessageContaining("\"ask Li\"");
    }

    @Test
    void anExportsMarkVouchesForItsOwnTestsAlone() throws IOException {
        Fixtures.write(dir, "p/problem.yaml", "# queens problem=n-queens max_n=8", "p/t/1.in", "6", "p/t/1.out", "8");
        assertThat(regenerate(false)).containsExactly("p/t/1.out");
        Fixtures.write(dir, "q/1.in", "6", "q/1.out", "8");
        assertThatThrownBy(() -> regenerate(true)).hasMessageContaining("nothing was changed");
    }

    @Test
    void aCountThatASpreadsheetSavedAgrees() throws IOException {
        Fixtures.write(dir, "1.in", Fixtures.OPEN_4, "1.out", "\"２\";\r\n", "2.in", Fixtures.OPEN_4);
        assertThat(regenerate(true)).containsExactly("1.out", "2.out");
        assertThat(Fixtures.snapshot(dir)).hasSize(5).containsKey("1.out.bak").containsEntry("1.out", "2\n");
    }
}
