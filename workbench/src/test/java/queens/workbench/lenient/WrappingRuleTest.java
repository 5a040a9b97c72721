package queens.workbench.lenient;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.Verdict;
import queens.checker.compare.Window;

/** What honest students print is forgiven, and what could hide a wrong answer is not. */
class WrappingRuleTest {
    private static final List<String> SIZES = List.of("1", "4", "5", "6", "7", "8");
    private static final List<String> PAIRS = List.of("2 2", "3 4", "10 0", "-5 3", "6 -9");
    private static final List<String> ARRAYS = List.of("3\n5 1 9", "4\n7 8 2 6", "2\n30 4");
    private static final List<String> PRIMES = List.of("7", "8", "13", "9");

    private static Object value(String name, String input) {
        int[] all = Printer.numbers(input);
        int n = all[0];
        int[] rest = Arrays.copyOfRange(all, 1, all.length);
        return switch (name) {
            case "n" -> n;
            case "b" -> all[1];
            case "count" -> new int[] {0, 0, 0, 0, 2, 40, 12, 496, 3252}[n];
            case "twice" -> 2 * (int) value("count", input);
            case "sum" -> IntStream.of(all).sum();
            case "product" -> n * all[1];
            case "max" -> IntStream.of(rest).max().orElseThrow();
            case "min" -> IntStream.of(rest).min().orElseThrow();
            case "array" -> each(IntStream.of(rest), "%d ");
            case "sorted" -> each(IntStream.of(rest).sorted(), "%d ");
            case "rows" -> each(IntStream.rangeClosed(1, n), "第%d行:");
            case "cells" ->
                IntStream.range(0, n * n)
                        .mapToObj(i -> "a[" + i / n + "][" + i % n + "]=")
                        .collect(Collectors.joining());
            case "prompts" -> "Enter a number: ".repeat(n);
            case "listing" ->
                each(IntStream.range(0, (int) value("count", input) % 7).map(i -> 2413 + i * n), "%d\n");
            case "down" -> each(IntStream.range(0, n + 1).map(i -> n - i + 1), "%d ");
            case "stars" ->
                IntStream.rangeClosed(1, n + 1)
                        .mapToObj(i -> "*".repeat(i) + "\n")
                        .collect(Collectors.joining());
            case "flat" -> "*".repeat((n + 1) * (n + 2) / 2);
            case "cases" ->
                IntStream.range(0, n)
                        .mapToObj(i -> "Case " + (i + 1) + ": " + rest[i] * 3 + "\n")
                        .collect(Collectors.joining());
            case "products" ->
                IntStream.of(rest)
                        .mapToObj(k -> k + " tripled is " + k * 3 + "\n")
                        .collect(Collectors.joining());
            case "tripled" -> each(IntStream.of(rest).map(k -> k * 3), "%d\n");
            case "millis" -> n * 37 % 11;
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static String each(IntStream numbers, String format) {
        return numbers.mapToObj(format::formatted).collect(Collectors.joining());
    }

    private static List<String> inputsFor(String answer) {
        return answer.contains("sum") ? PAIRS : answer.matches(".*(max|sorted|tripled).*") ? ARRAYS : SIZES;
    }

    private static long passed(List<String> inputs, String answer, String output) throws IOException {
        return Printer.of(output, WrappingRuleTest::value)
                .passed(inputs, Printer.of(answer, WrappingRuleTest::value).output());
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
        {count}     | 请输入n:{count}
        {count}     | 2n皇后(n<=8)~共有{count}种不同的放法
        {count}     | n<=8{count}
        {count}     | {count}2n皇后
        {count}     | n<=8 {count}
        {count}     | {n}~{count}
        {count}     | {n} {count}
        {count}     | n={n}, count={count}.
        {count}     | Enter {n} rows of {n} cells (0 or 1):~{n}x{n}: {count}
        {count}     | {rows}{count}种
        {count}     | {cells}~total {count}
        {count}     | {count}~time: 0.00{millis}
        {count}     | {count} {millis}ms
        {count}     | {rows}共{count}种~耗时{millis}毫秒
        {count}     | ----{count}----
        {count}     | Case 1: {count}
        -{n}        | 结果是-{n}
        {sum}       | {n} + {b} = {sum}
        {sum}       | {n}.00+{b}.00={sum}
        {sum}       | Enter 2 non-negative numbers (1-100): {sum} is the sum of {n} and {b}
        {max}       | {prompts}The largest of {n} numbers is {max}
        {max}       | You typed {array}~max = {max}
        {sorted}    | Before: {array}~After: {sorted}
        {sorted}    | n = {n}~{sorted}
        {tripled}   | {cases}bye
        {tripled}   | How many? {products}
        {stars}     | Height:~{stars}
        """)
    void honestTextIsForgiven(String answer, String output) throws IOException {
        assertThat(passed(inputsFor(answer), answer, output))
                .isEqualTo(inputsFor(answer).size());
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
        {count}     | {count} {twice}
        {count}     | {twice}~{count}
        {count}     | the answer is {count} or {twice}
        {count}     | the answer is 7 or {count}
        {count}     | {count}或{twice}
        {count}     | one colour: {twice}~two colours: {count}
        {count}     | a={count} b=7
        {count}     | a=0 b=2 c=40 d=9
        {count}     | count: -1{count}
        {count}     | count: {count}0
        {count}     | {count}.5
        {count}     | found~{listing}total: {count}
        {n}         | 结果是-{n}
        {sum}       | product = {product}, sum = {sum}
        {max}       | max = {min} min = {max}
        {max}       | You typed {array}~max = {min} min = {max}
        {tripled}   | {tripled}0
        {tripled}   | {cases}Case 9: 0
        {down}      | Countdown: {down}0
        {down}0     | Countdown: {n} {down}0
        {stars}     | Height: {stars}*
        {stars}     | Height: {flat}
        """)
    void aSecondValueEarnsNothing(String answer, String output) throws IOException {
        assertThat(passed(inputsFor(answer), answer, output)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3~1 5 9", "3~1 5 9,2~1 7", "3~2 5 9,2~4 7,4~6 7 8 20", "2~1 9"})
    void testsThatHappenToBeAlikeDoNotMakeASecondValueHarmless(String inputs) throws IOException {
        assertThat(passed(List.of(inputs.replace('~', '\n').split(",", -1)), "{max}", "max = {min} min = {max}"))
                .isZero();
    }

    @ParameterizedTest(name = "{2} / {3}")
    @CsvSource(delimiter = '|', textBlock = """
        prime     | not prime       | {n} is prime             | {n} is not prime             | 4
        prime     | not prime       | Is it prime? prime       | Is it prime? not prime       | 4
        prime     | not prime       | not prime                | not prime                    | 2
        prime     | not prime       | n: not prime             | n: not prime                 | 0
        prime     | not prime       | Not prime                | not prime                    | 2
        prime     | not prime       | non-prime                | not prime                    | 2
        prime     | not prime       | prime or not prime       | prime or not prime           | 0
        prime     | composite       | it isn't prime           | it isn't composite           | 0
        prime     | composite       | prime: false             | composite: false             | 0
        YES       | NO              | Enter n:YES!             | Enter n:NO!                  | 4
        YES       | NO              | YES~YES                  | YES~NO                       | 0
        YES       | NO              | a: NO b: YES             | a: YES b: NO                 | 0
        A         | B               | Enter a score: A         | Enter a score: B             | 4
        Leap year | Not a leap year | Enter a year: Leap year  | Enter a year: Not a leap year | 4
        Impossible | 5              | n: Impossible            | n: there are 5 ways          | 4
        Impossible | 5              | n: Impossible~5          | n: Impossible~5              | 0
        是素数     | 不是素数         | 请输入一个数:该数是素数      | 请输入一个数:该数不是素数        | 4
        是素数     | 不是素数         | {n}是素数                 | {n}不是素数                    | 4
        是素数     | 不是素数         | 不是素数                   | 不是素数                       | 2
        是素数     | 不是素数         | 该数不是素数                | 该数不是素数                    | 0
        素数       | 合数            | {n}不是素数                | {n}不是合数                    | 0
        素数       | 合数            | 非素数                     | 合数                          | 2
        三角形     | 等边三角形        | 结果:等边三角形             | 结果:等边三角形                 | 0
        """)
    void anAnswersOwnWordsAreNotForgiven(String yes, String no, String printedYes, String printedNo, int right)
            throws IOException {
        Predicate<String> prime = input -> input.matches("7|13");
        var program = new Printer(
                printedYes + printedNo,
                input -> (prime.test(input) ? printedYes : printedNo)
                        .replace("{n}", input)
                        .replace('~', '\n'));
        var results = program.judged(PRIMES, input -> prime.test(input) ? yes : no);
        assertThat(results).filteredOn(result -> result.verdict() == Verdict.AC).hasSize(right);
    }

    @Test
    void aWrongAnswerCostsOnlyItsOwnTest() throws IOException {
        var program = Printer.of(
                "{n} + {b} = {sum}",
                (name, input) -> name.equals("sum") && input.equals("3 4") ? 8 : value(name, input));
        assertThat(program.judged(PAIRS, input -> "" + value("sum", input)))
                .filteredOn(result -> result.verdict() != Verdict.AC)
                .extracting(
                        result -> result.actual().start() + "; " + result.why().in(Locale.ENGLISH))
                .containsExactly("3 + 4 = 8; expected 7, got 8");
    }

    @Test
    void aMissingCommaIsNamedAndTheOutputIsAsPrinted() throws IOException {
        String printed = "Who? Who? Hello, Ann and Bob and welcome";
        var result = new Printer("\"Who? \" Hello, and welcome", input -> printed)
                .judged(List.of("Ann\nBob"), input -> "Hello, Ann and Bob, and welcome")
                .get(0);
        assertThat(result.actual().start()).isEqualTo(printed);
        assertThat(result.why().in(Locale.ENGLISH)).endsWith("expected \"Bob,\", got \"Bob\"");
        Window.Line line =
                result.mismatch().orElseThrow().printed().orElseThrow().lines().get(0);
        assertThat(line.before()).contains("Hello, Ann and ").doesNotStartWith("Hello");
        assertThat(line.mark()).isEqualTo("Bob");
    }

    @Test
    void aSecondGuessShowsOnTheTestsWhereTheFirstIsWrong() throws IOException {
        var program = new Printer(
                "\"a=7 b=7\"",
                input -> (input.matches("[468]") ? "a=%s b=7" : "a=7 b=%s").formatted(value("count", input)));
        assertThat(program.passed(SIZES, input -> "" + value("count", input))).isZero();
    }

    @Test
    void aTimeNeedsAClock() throws IOException {
        var timed = Printer.of("{count}~time: {twice} s", WrappingRuleTest::value);
        assertThat(new Printer("\"time: s\"", timed.output()).passed(SIZES, input -> "" + value("count", input)))
                .isZero();
    }
}
