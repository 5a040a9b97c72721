package queens.workbench.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Judgement;
import queens.checker.Output;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.parts.Subtask;
import queens.support.message.Messages;

class ScoreTest {
    private static final Output NOTHING = new Output("", "", 0);
    private static Build built;
    private static Build broken;

    @BeforeAll
    static void build() throws IOException {
        try (var judge = Judge.open(JudgeSettings.defaults().withSandbox(false))) {
            var tests = List.of(new TestCase("1", false, Content.of(""), Content.of("")));
            var limits = new Limits(Duration.ofSeconds(5), 256);
            built = judge.judge(Submission.ofText("a.c", "int main(void) { return 0; }"), tests, limits)
                    .build();
            broken = judge.judge(Submission.ofText("a.c", "int main("), tests, limits)
                    .build();
        }
    }

    /** A subtask is "name points rule tests [requirements]", with one letter for each test, and the results are the credits of a, b, c and d. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "tests weigh the same||1 1 0|66.67|66.67",
                "a part of a test counts||1 0.5|75|75",
                "the minimum is all or nothing|x 30 MIN ab; y 70 MIN cd|1 1 1 0|30|30",
                "the minimum keeps a part|x 40 MIN ab|0.5 0.25|25|10",
                "the maximum takes the best|x 10 MAX abc|0 0.5 0.2|50|5",
                "a sum shares by weight|x 100 SUM aaab|1 0|75|75",
                "thirds are not rounded early|x 1 SUM abc; y 1 SUM abc; z 1 SUM abc|1 0 0|33.33|1",
                "a test in no subtask earns nothing|x 10 MIN b|1 0|0|0",
                "a requirement that is met|x 30 MIN a; y 70 MIN b x|1 1|100|100",
                "a partly right requirement is not met|x 30 MIN a; y 70 MIN b x|0.5 1|15|15",
                "requirements are followed through others|z 50 MIN c y; y 30 MIN b x; x 20 MIN a|0 1 1|0|0",
                "a cycle that passes|x 30 MIN a y; y 70 MIN b x|1 1|100|100",
                "a cycle that fails|x 30 MIN a y; y 60 MIN b x; z 10 MIN c|0 1 1|10|10",
                "subtasks without points leave it to the tests|x 0 MIN a; y 0 MIN b|1 0|50|50"
            })
    void scores(String name, String subtasks, String credits, String percent, String points) {
        var score = Score.of(judged(credits, 0), subtasks(subtasks)).orElseThrow();
        assertThat(score.percent()).hasToString(percent);
        assertThat(score.points()).hasToString(points);
        assertThat(score.complete()).isTrue();
    }

    @Test
    void eachSubtaskSaysWhyItLostPoints() {
        var score = Score.of(
                        judged("1 0.5 0", 1), subtasks("v 10 MIN a; w 10 MIN b; x 10 MIN bc; y 10 MIN a x; z 10 MIN d"))
                .orElseThrow();
        assertThat(score.subtasks())
                .extracting(subtask -> subtask.why().toString())
                .containsExactly(
                        "",
                        "b earned 50% of its points",
                        "wrong answer on c",
                        "needs subtask x, which was not passed in full",
                        "1 test was not run");
        assertThat(score.summary())
                .hasToString("Score: 15 of 50 points (30%); the tests that were not run earn nothing");
    }

    @Test
    void aProgramThatDoesNotBuildEarnsNothing() {
        var score = Score.of(new Judgement("a.c", broken, List.of(), 1), subtasks("x 10 MIN a"))
                .orElseThrow();
        assertThat(score.summary()).hasToString("Score: 0 of 10 points (0%)");
        assertThat(score.subtasks().get(0).why()).isEqualTo(Verdict.CE.message());
    }

    @Test
    void aJudgeErrorHasNoScore() {
        assertThat(Score.of(
                        new Judgement("a.c", built, List.of(result("a", Verdict.AC, 1), result("b", Verdict.JE, 0)), 2),
                        List.of()))
                .isEmpty();
    }

    private static Judgement judged(String credits, int notRun) {
        var results = new ArrayList<TestResult>();
        for (String credit : credits.split(" ", -1)) {
            results.add(result(
                    Character.toString('a' + results.size()),
                    credit.equals("1") ? Verdict.AC : Verdict.WA,
                    Double.parseDouble(credit)));
        }
        return new Judgement("a.c", built, results, results.size() + notRun);
    }

    private static TestResult result(String test, Verdict verdict, double credit) {
        return TestResult.notRun(test, verdict, Messages.NONE)
                .judged(verdict, Messages.NONE, credit)
                .showing(NOTHING, NOTHING, "");
    }

    private static List<Subtask> subtasks(String text) {
        var subtasks = new ArrayList<Subtask>();
        for (String subtask : text == null ? new String[0] : text.split("; ", -1)) {
            var words = List.of(subtask.split(" ", -1));
            var weights = new HashMap<String, BigDecimal>();
            words.get(3)
                    .chars()
                    .forEach(test -> weights.merge(Character.toString(test), BigDecimal.ONE, BigDecimal::add));
            subtasks.add(new Subtask(
                    words.get(0),
                    new BigDecimal(words.get(1)),
                    Subtask.Rule.valueOf(words.get(2)),
                    weights,
                    words.subList(4, words.size())));
        }
        return subtasks;
    }
}
