package queens.problem.checkers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.tools.SetterTools;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;
import queens.support.RequestException;

class BuiltInCheckersTest {
    private static final SetterTools NO_TOOLS = new SetterTools(() -> {
        throw new AssertionError("a built-in checker needs no judge");
    });

    /** Such as "icpc case_sensitive", "dmoj floats precision=2" or "stock ncmp". */
    private static Comparison checker(String description) throws IOException {
        List<String> words = List.of(description.split(" "));
        List<String> rest = words.subList(1, words.size());
        var parts = new ProblemParts.Builder();
        parts.checker = switch (words.get(0)) {
            case "icpc" -> new CheckerSpec.IcpcDefault(rest);
            case "stock" -> new CheckerSpec.Stock(rest.get(0));
            case "dmoj" ->
                new CheckerSpec.Dmoj(
                        rest.get(0),
                        rest.stream()
                                .skip(1)
                                .map(option -> option.split("=", 2))
                                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
            default -> CheckerSpec.TOKENS;
        };
        return Checkers.of(parts.build(), NO_TOOLS);
    }

    /** A slash stands for a line end, and an underscore for a space. */
    private static Comparison.Outcome compare(Comparison checker, String answer, String output) throws IOException {
        return checker.compare(
                new byte[0],
                answer.replace('/', '\n').replace('_', ' ').getBytes(UTF_8),
                output.replace('/', '\n').replace('_', ' ').getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tokens | 1 2/ | _1//2
        icpc | Yes 1 | yES/1
        icpc space_change_sensitive | a_b/ | A_b/
        icpc float_tolerance 1e-3 | 1000 0 x | 1000.9 -.0009 X
        icpc float_absolute_tolerance 0.5 | 2 | +25e-1
        icpc float_relative_tolerance 0.1 | -10 | -10.99999999999999999999
        icpc float_tolerance 0 | 0.1 | 0.10000000000000000000
        dmoj standard | 1 2/3/ | /1__2_//3
        dmoj floats precision=2 | a 100/0/ | a 100.9//0.009
        dmoj floatsrel | 1e9 | 1000000999
        dmoj sorted | 1 2/3/3/ | 3//1__2_/3
        dmoj sorted split_on=whitespace | 1 2/3/ | 3 2 1
        dmoj unordered | a b | b/a
        dmoj identical | a_b | a_b/
        dmoj identical binary_data=true | a | a
        dmoj rstripped | a/b/ | a__/b_/
        dmoj rstripped filter_new_line=true | a/b/ | a//b
        dmoj easy | 92 ab | BA29
        dmoj linecount | a/b/ | _a_//b
        dmoj linematches point_distribution=[1,2] | a/b/ | a/b
        stock std::ncmp.cpp | 1 2 | 1/2
        stock uncmp | 1 2 2 | 2 1 2
        stock nyesno | YES NO | yes No
        stock lcmp | a b//c/ | a__b_//c//
        stock fcmp | a_b/c/ | a_b/c/_/
        stock fcmp | a/ | a
        stock rcmp4 | 1 | 1.0001
        stock rncmp | 1 2 | 1.00001 2
        """)
    void accepts(String checker, String answer, String output) throws IOException {
        assertThat(compare(checker(checker), answer, output)).isEqualTo(Comparison.Outcome.ACCEPTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tokens | 92 | Total: 92 | expected 92, got Total: 92
        tokens | 92 | / | expected 92, got nothing
        tokens | 1 2/3 | 1/2//4 | token 3 differs on line 4: expected 3, got 4
        tokens | 1 2/3 | 1 2 | token 3 differs on line 2: expected 3, got nothing
        tokens | 1 2 | 1 2/3 | token 3 differs on line 2: expected nothing more, got 3
        icpc | 1.0 | 1 | expected 1.0, got 1
        icpc case_sensitive | Yes | yes | expected Yes, got yes
        icpc space_change_sensitive | a_b | a__b | the white space before token 2 differs on line 1: expected " ", got "  "
        icpc space_change_sensitive | a/ | a | the white space at the end differs: expected "\\n", got ""
        icpc float_absolute_tolerance 0.5 | 100 | 101 | expected 100, got 101
        icpc float_relative_tolerance 0.5 | 0 | 0.001 | expected 0, got 0.001
        dmoj standard | 1/2 | 1 2 | token 2 differs on line 1: a line end is missing before 2
        dmoj floats | 1 2 | 1/2 | token 2 differs on line 2: there is an extra line end before 2
        dmoj floats | 1/ | 1/_ | expected 1 line, got 2
        dmoj floatsabs | 1e9 | 1000000001 | expected 1e9, got 1000000001
        dmoj floatsrel | 0 | 1e-9 | expected 0, got 1e-9
        dmoj sorted | 1 2/3 | 3/2 1 | line 2 has 2 1, which the answer has less often or not at all
        dmoj unordered | a b b | b/a/a | line 3 has a, which the answer has less often or not at all
        dmoj unordered | a/b | a | b, from line 2 of the answer, is missing
        dmoj identical | a/ | a_/ | the white space at the end differs: expected "\\n", got " \\n"
        dmoj rstripped | a/b/ | a/_b/ | line 2 differs in its white space, at column 1
        dmoj rstripped | a/ | a | a line end is missing or extra after line 1
        dmoj easy | aab | Abb | expected the character a 2 times, got it 1 time
        dmoj linecount | a | a/b | expected 1 line, got 2
        dmoj linematches point_distribution=[1,2] | a/b | a | expected 2 lines, got 1
        stock ncmp | 1 2 | 1 02 | token 2 differs on line 1: expected 2, got 02
        stock lcmp | a/b | a//b | token 2 differs on line 3: there is an extra line end before b
        stock fcmp | a/b/ | a/c/ | line 2 differs: expected b, got c
        stock fcmp | a/ | a//b | line 3 differs: expected nothing more, got b
        stock rcmp9 | 1 | 1.00000001 | expected 1, got 1.00000001
        """)
    void namesTheFirstDifference(String checker, String answer, String output, String why) throws IOException {
        Comparison.Outcome outcome = compare(checker(checker), answer, output);
        assertThat(outcome.why()).hasToString(why);
        assertThat(outcome.verdict()).isEqualTo(Verdict.WA);
        assertThat(outcome.credit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nan",
                "NaN",
                "-nan",
                "inf",
                "Infinity",
                "1e999",
                "1d",
                "1f",
                "0x1p0",
                "1e",
                ".",
                "-",
                "1.0.0",
                "１"
            })
    void onlyADecimalIsANumber(String printed) throws IOException {
        for (String checker : List.of("icpc float_tolerance 1e300", "dmoj floats", "stock rcmp6")) {
            assertThat(compare(checker(checker), "1", printed).verdict())
                    .as(checker)
                    .isEqualTo(Verdict.WA);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        dmoj linecount | a/x/c | 0.5
        dmoj linematches point_distribution=[1,1,2,4] | a/x/c/d | 0.875
        dmoj linematches point_distribution=[1,1,2,4] filler_lines_required=false | a/x | 0.125
        """)
    void matchingLinesEarnTheirShare(String checker, String output, double credit) throws IOException {
        Comparison.Outcome outcome = compare(checker(checker), "a/b/c/d/", output);
        assertThat(outcome.credit()).isEqualTo(credit);
        assertThat(outcome.why().toString()).startsWith("partly right").endsWith("line 2 differs: expected b, got x");
    }

    @Test
    void weightsThatDoNotFitTheAnswerAreTheJudgesError() throws IOException {
        assertThat(compare(checker("dmoj linematches"), "a/b", "a/b").verdict()).isEqualTo(Verdict.JE);
    }

    @Test
    void aDifferenceFarIntoTheOutputIsShown() throws IOException {
        String same = "12345/".repeat(500_000);
        assertThat(compare(Comparison.TOKENS, same + "7", same + "8").why())
                .hasToString("token 500001 differs on line 500001: expected 7, got 8");
    }

    @Test
    void aDifferenceFarIntoOneTokenIsShown() throws IOException {
        String same = "1".repeat(1_000_000);
        assertThat(compare(Comparison.TOKENS, same + "7", same + "8").why().toString())
                .matches("expected \\.{3}1{20}7, got \\.{3}1{20}8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        icpc ignore_order | no flag ignore_order
        icpc float_tolerance | float_tolerance needs a number
        icpc float_tolerance nan | float_tolerance needs a number
        dmoj fancy | no built-in checker named fancy
        dmoj floats error_mode=near | "near" as its error_mode
        dmoj linematches point_distribution=[0] | as its point_distribution
        stock pointscmp | pointscmp is not one of testlib
        """)
    void aSettingThatMakesNoSenseIsRefused(String checker, String why) {
        assertThatThrownBy(() -> checker(checker))
                .isInstanceOf(RequestException.class)
                .hasMessageContaining(why);
    }
}
