package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compare.Tokens;
import queens.testing.Fixtures;

/** Outputs are templates, in which N is the input, A the right answer and D twice that. */
class PlacingTest {
    private static final int[][] TESTS = {{1, 0}, {4, 2}, {5, 40}, {6, 12}, {7, 496}, {8, 3252}};

    /** How many of the tests are right under the placing that is found. */
    private static long passed(Function<int[], String> answer, Function<int[], String> output) throws IOException {
        var alphabet = new AnswerItems.Alphabet();
        Stream.of(TESTS).map(answer).forEach(alphabet::add);
        var finder = new PlacingFinder(Comparison.TOKENS, alphabet);
        var results = new ArrayList<TestResult>();
        for (int[] test : TESTS) {
            byte[] printed = output.apply(test).getBytes(Fixtures.GBK);
            var outcome = finder.forTest("" + test[0])
                    .compare(
                            (test[0] + "\n").getBytes(UTF_8), answer.apply(test).getBytes(UTF_8), printed);
            results.add(TestResult.notRun("" + test[0], outcome.verdict(), outcome.why())
                    .judged(outcome.verdict(), outcome.why(), outcome.credit())
                    .showing(Tokens.summary(printed), Tokens.summary(printed), ""));
        }
        var placing = finder.best(results);
        long passed = 0;
        for (TestResult result : results) {
            passed += finder.apply(placing, result).verdict() == Verdict.AC ? 1 : 0;
        }
        return passed;
    }

    private static Function<int[], String> template(String text) {
        return test -> text.replace(
                        "ROWS",
                        IntStream.rangeClosed(1, test[0])
                                .mapToObj(row -> "第" + row + "行:")
                                .collect(Collectors.joining()))
                .replace("LIST", "2413\n".repeat(test[1]))
                .replace(
                        "MANY",
                        IntStream.rangeClosed(0, 4000).mapToObj(i -> i + "\n").collect(Collectors.joining()))
                .replace("N", "" + test[0])
                .replace("A", "" + test[1])
                .replace("D", "" + 2 * test[1])
                .replace('~', '\n');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "请输入n:A",
                "2n皇后(n<=8)~共有A种",
                "n<=8A",
                "A2n皇后",
                "N~A",
                "N A",
                "n=N, count=A.",
                "ROWSA",
                "LISTA",
                "A~time: 0.00Ns",
                "A 1Nms",
                "ROWS共A种~耗时N毫秒",
                "----A----",
                "A~LIST",
                "n<=8 A"
            })
    void aWrappedCountIsRight(String output) throws IOException {
        assertThat(passed(template("A"), template(output))).isEqualTo(TESTS.length);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"A D", "D~A", "the answer is A or D", "A或D", "MANY", "count: -1A", "count: A0", "A.5", "none"})
    void aHedgeOrAnotherNumberEarnsNothing(String output) throws IOException {
        assertThat(passed(template("A"), template(output))).isZero();
    }

    @Test
    void onePlacingHoldsForEveryTest() throws IOException {
        assertThat(passed(
                        template("A"),
                        test -> template(test[0] % 2 == 0 ? "a=A b=7" : "a=7 b=A")
                                .apply(test)))
                .isEqualTo(3);
    }

    @Test
    void aListOfConstantsGainsNoMoreThanItsLast() throws IOException {
        assertThat(passed(template("A"), template("a=0 b=2 c=40 d=9"))).isZero();
    }

    @Test
    void severalCasesMayEachHaveALabel() throws IOException {
        assertThat(passed(template("A~D~7"), template("case 1: A~case 2: D~case 3: 7~bye")))
                .isEqualTo(TESTS.length);
    }

    @Test
    void anExtraCaseIsAMistake() throws IOException {
        assertThat(passed(template("A~D"), template("A~D~9"))).isZero();
    }

    @Test
    void wordsAndSignsAreAnswersToo() throws IOException {
        Function<int[], String> word = test -> test[1] > 10 ? "YES" : "NO";
        assertThat(passed(word, test -> "Enter n:" + word.apply(test) + "!")).isEqualTo(TESTS.length);
        assertThat(passed(template("-N"), template("结果是-N"))).isEqualTo(TESTS.length);
        assertThat(passed(template("N"), template("结果是-N"))).isZero();
    }
}
