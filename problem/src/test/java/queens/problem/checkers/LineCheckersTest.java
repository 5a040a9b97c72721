package queens.problem.checkers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Verdict;
import queens.suite.parts.CheckerSpec;

class LineCheckersTest {
    /** The answer is two lines, "1 2" and "3". In an output, _ is a space and | ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    1_2|3|    ; LINE_ENDS HYDRO OUTPUT_END NONE
    1_2|3     ; LINE_ENDS HYDRO OUTPUT_END NONE
    1_2^|3^|  ; LINE_ENDS HYDRO OUTPUT_END NONE
    1_2|3||   ; LINE_ENDS HYDRO OUTPUT_END
    1_2|3_|   ; LINE_ENDS HYDRO OUTPUT_END
    1_2|3|_|  ; LINE_ENDS OUTPUT_END
    1_2_|3|   ; LINE_ENDS HYDRO
    1_2_3|    ; ''
    _1_2|3|   ; ''
    1_2|4|    ; ''
    """)
    void eachJudgeForgivesItsOwnSpacing(String output, String accepting) throws IOException {
        byte[] printed =
                output.replace('_', ' ').replace('|', '\n').replace('^', '\r').getBytes(UTF_8);
        List<String> found = new ArrayList<>();
        for (CheckerSpec.Lines.Slack slack : CheckerSpec.Lines.Slack.values()) {
            if (LineCheckers.of(slack)
                            .compare(new byte[0], "1 2\n3\n".getBytes(UTF_8), printed)
                            .verdict()
                    == Verdict.AC) {
                found.add(slack.name());
            }
        }
        assertThat(String.join(" ", found)).isEqualTo(accepting);
    }
}
