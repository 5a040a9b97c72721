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
import queens.testing.Fixtures;

class RegeneratorTest {
    @TempDir
    Path dir;

    private List<String> regenerate(boolean write) throws IOException {
        return Regenerator.regenerate(dir, Optional.empty(), write).changes().stream()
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
        expected.putAll(Map.of("output2.txt", "0\n", "output10.txt", "40\n"));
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
}
