package queens.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.problem.catalogue.Problems;
import queens.suite.Count;
import queens.suite.TestSet;
import queens.testing.Fixtures;

class ExamTest {
    @TempDir
    Path dir;

    private Exam exam(String blankInput, String input, String answer) throws IOException {
        try (var set =
                TestSet.open(Fixtures.write(dir, "1.in", blankInput, "1.out", "", "2.in", input, "2.out", answer))) {
            return new Exam(set, Problems.of(set, Optional.empty()));
        }
    }

    @ParameterizedTest
    @CsvSource({"1 1,5 9,3", "1 1,1 0,7", "2 1 1 1 1,5 9,3", "2 1 1 1 1,2 1 0 0 1,YES"})
    void anotherProblemMayExpectNoOutput(String blankInput, String input, String answer) throws IOException {
        assertThat(exam(blankInput, input, answer).problem().boards()).isEmpty();
    }

    @Test
    void amongBoardsAndCountsAnEmptyAnswerIsALostOne() {
        assertThatThrownBy(() -> exam(Fixtures.OPEN_4, Fixtures.BLOCKED_4, "0"))
                .hasMessageContainingAll("the answer to 1 should be one count, but is empty", "--problem 2n-queens`");
    }

    @Test
    void aLongAnswerIsNoCountUnlessItIsPadding() throws IOException {
        assertThat(Count.in("2" + ";".repeat(1000))).isEmpty();
        assertThat(Count.in("2" + "\n".repeat(5000))).hasValue(2);
    }
}
