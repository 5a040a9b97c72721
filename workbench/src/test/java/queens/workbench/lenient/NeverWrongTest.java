package queens.workbench.lenient;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import queens.checker.Verdict;

/** Random tests and random wrappings, around right answers and around the answers of wrong programs. */
class NeverWrongTest {
    private static final List<String> PROMPTS =
            List.of("", "Enter the numbers: ", "请输入(1-100):", "n? ", "Lab 3~", "You typed {data}~", "n = {n}~");
    private static final List<String> LABELS = List.of("result = ", "Answer: ", "结果是", "Case 1: ");
    private static final List<String> ENDINGS = List.of("", "~", ".~Bye", "~took {n} ms");
    private static final List<String> HEDGES = List.of(" ", "~", " or ", ", else = ", "~second try: ", "或");

    /** Each problem is the others' wrong program. */
    private static final List<List<Function<IntSummaryStatistics, Object>>> FAMILIES = List.of(
            List.of(
                    IntSummaryStatistics::getMax,
                    IntSummaryStatistics::getMin,
                    IntSummaryStatistics::getSum,
                    data -> data.getSum() * 2),
            List.of(
                    data -> data.getSum() % 2 == 0 ? "even" : "not even",
                    data -> data.getSum() % 2 == 0 ? "not even" : "even"),
            List.of(data -> data.getSum() % 2 == 0 ? "YES" : "NO", data -> data.getSum() % 2 == 0 ? "NO" : "YES"),
            List.of(data -> data.getSum() % 2 == 0 ? "为偶数" : "不为偶数", data -> data.getSum() % 2 == 0 ? "不为偶数" : "为偶数"));

    private record Trial(
            List<String> inputs,
            UnaryOperator<String> right,
            UnaryOperator<String> other,
            String template,
            String hedge) {
        static Trial draw(Random random) {
            var family = new ArrayList<>(pick(FAMILIES, random));
            Collections.shuffle(family, random);
            UnaryOperator<String> right = solver(family.get(0));
            List<String> inputs = new ArrayList<>();
            for (int wanted = 2 + random.nextInt(5);
                    inputs.size() < wanted
                            || inputs.stream().map(right).distinct().count() < 2; ) {
                int n = 2 + random.nextInt(4);
                inputs.add(n + "\n"
                        + random.ints(10, 99)
                                .distinct()
                                .limit(n)
                                .mapToObj(Integer::toString)
                                .collect(Collectors.joining(" ")));
            }
            return new Trial(
                    inputs,
                    right,
                    solver(family.get(1)),
                    pick(PROMPTS, random) + pick(LABELS, random) + "{answer}" + pick(ENDINGS, random),
                    pick(HEDGES, random));
        }

        Printer printing(UnaryOperator<String> answer) {
            var printer = Printer.of(
                    template,
                    (name, input) -> name.equals("answer")
                            ? answer.apply(input)
                            : input.split("\n", -1)[name.equals("n") ? 0 : 1]);
            return new Printer(printer.source() + '"' + hedge + "\" even not YES NO 不为偶数", printer.output());
        }

        long passed(UnaryOperator<String> answer) throws IOException {
            return printing(answer).passed(inputs, right);
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static UnaryOperator<String> solver(Function<IntSummaryStatistics, Object> answer) {
        return input ->
                "" + answer.apply(IntStream.of(Printer.numbers(input)).skip(1).summaryStatistics());
    }

    @Test
    void textNeverEarnsAWrongProgramATest() throws IOException {
        var random = new Random(25);
        for (int i = 0; i < 300; i++) {
            Trial trial = Trial.draw(random);
            String constant = trial.right().apply(pick(trial.inputs(), random));
            for (UnaryOperator<String> wrong : List.<UnaryOperator<String>>of(trial.other(), input -> constant)) {
                var results = trial.printing(wrong).judged(trial.inputs(), trial.right());
                for (int test = 0; test < results.size(); test++) {
                    String input = trial.inputs().get(test);
                    assertThat(results.get(test).verdict() == Verdict.WA
                                    || wrong.apply(input).equals(trial.right().apply(input)))
                            .as("%s on %s", trial.printing(wrong).output().apply(input), trial)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void twoGuessesEarnNothing() throws IOException {
        var random = new Random(26);
        for (int i = 0; i < 300; i++) {
            Trial trial = Trial.draw(random);
            assertThat(trial.passed(input -> trial.right().apply(input)
                            + trial.hedge()
                            + trial.other().apply(input)))
                    .as("%s", trial)
                    .isZero();
            assertThat(trial.passed(input -> trial.other().apply(input)
                            + trial.hedge()
                            + trial.right().apply(input)))
                    .as("%s", trial)
                    .isZero();
        }
    }

    @Test
    void theSameTextAroundRightAnswersIsForgiven() throws IOException {
        var random = new Random(27);
        for (int i = 0; i < 300; i++) {
            Trial trial = Trial.draw(random);
            assertThat(trial.passed(trial.right()))
                    .as("%s", trial)
                    .isEqualTo(trial.inputs().size());
        }
    }
}
