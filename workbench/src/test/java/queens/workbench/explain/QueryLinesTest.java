package queens.workbench.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryLinesTest {
    /** Each input has five answers, of which the third is wrong. A slash is a line end. */
    @ParameterizedTest
    @CsvSource({
        "5/1 2/3 4/5 6/7 8/9 9, 4",
        "5//1 2/3 4//5 6/7 8/9 9, 6",
        "5/1/7/2/7 7/1/8/3/1 2 3/1/9, 6",
        "3 5/7 8 9/1 2/1 3/2 3/1 1/2 2, 5",
        "3/7 8 9/5/1 2/1 3/2 3/1 1/2 2, 6",
        "1 2/3 4/5 6/7 8/9 9, 3",
        "1 2/3 4/5 6/7 8/9 9/0 0, 3"
    })
    void aQueryOrCaseForEachAnswerIsFound(String input, int line) {
        assertThat(QueryLines.behind(input.replace('/', '\n').getBytes(UTF_8), 5, 3))
                .hasValue(line);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "5",
                "5/1 2 3 4 5",
                "5/1 2/2 3/3 4/4 5",
                "5 5/1 2/2 3/3 4/4 5/5 1",
                "5 4/1 2/2 3/3 4/4 5",
                "5/..#../#..../...../...../....#",
                "5/add 1 2/ask 1/ask 2/add 2 2/ask 1",
                "5/1 2/3 4/5 6/7 8/9 9/1 1"
            })
    void nothingIsGuessedFromAnotherShape(String input) {
        assertThat(QueryLines.behind(input.replace('/', '\n').getBytes(UTF_8), 5, 3))
                .isEmpty();
    }
}
