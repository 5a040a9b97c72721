package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compare.Tokens;
import queens.workbench.source.Dialect;

/** A program, known only by its source's text and by what it prints for each input. */
record Printer(String source, UnaryOperator<String> output) {
    /** Its lenient results, one for each input. */
    List<TestResult> judged(List<String> inputs, UnaryOperator<String> answer) throws IOException {
        var vocabulary = new Vocabulary();
        inputs.stream().map(answer).forEach(vocabulary::add);
        var finder = new PlacingFinder(Comparison.TOKENS, vocabulary);
        var results = new ArrayList<TestResult>();
        for (String input : inputs) {
            String name = "t" + results.size();
            byte[] expected = answer.apply(input).getBytes(UTF_8);
            byte[] printed = output.apply(input).getBytes(UTF_8);
            var outcome = finder.forTest(name).compare(input.getBytes(UTF_8), expected, printed);
            results.add(TestResult.notRun(name, outcome.verdict(), outcome.why())
                    .judged(outcome)
                    .showing(Tokens.summary(expected), Tokens.summary(printed), ""));
        }
        var placing = finder.choose(results, new SourceText(source, Dialect.C)).placing();
        var applied = new ArrayList<TestResult>();
        for (TestResult result : results) {
            applied.add(finder.apply(placing, result));
        }
        return applied;
    }

    long passed(List<String> inputs, UnaryOperator<String> answer) throws IOException {
        return judged(inputs, answer).stream()
                .filter(result -> result.verdict() == Verdict.AC)
                .count();
    }

    /** It prints the template, with {@code ~} for a line end and a value for each name in braces. */
    static Printer of(String template, BiFunction<String, String, Object> valueOfNameForInput) {
        return new Printer(
                "clock(); printf(\"" + template + "\");",
                input -> Pattern.compile("\\{(\\w+)}")
                        .matcher(template)
                        .replaceAll(
                                name -> Matcher.quoteReplacement("" + valueOfNameForInput.apply(name.group(1), input)))
                        .replace('~', '\n'));
    }

    static int[] numbers(String input) {
        return Stream.of(input.strip().split("\\s+", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
