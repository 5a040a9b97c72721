package queens.workbench.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.FileTree;
import queens.suite.format.Glob;
import queens.suite.format.Settings;
import queens.suite.parts.Subtask;
import queens.support.RequestException;
import queens.support.message.Messages;

class ExpectationsTest {
    private static final List<String> TESTS = List.of("data/sample/1", "data/secret/easy/1", "data/secret/hard/1");
    private static final List<Subtask> SUBTASKS = List.of(
            new Subtask(
                    "easy", BigDecimal.valueOf(30), Subtask.Rule.MIN, Map.of(TESTS.get(1), BigDecimal.ONE), List.of()),
            new Subtask(
                    "hard", BigDecimal.valueOf(70), Subtask.Rule.MIN, Map.of(TESTS.get(2), BigDecimal.ONE), List.of()));

    private static Expectations.Outcome hold(String yaml, String example, String verdicts) throws IOException {
        var file = Settings.read(Optional.of(FileTree.Entry.of("submissions.yaml", yaml.getBytes(UTF_8))));
        var results = new ArrayList<TestResult>();
        for (String word : verdicts.split(" ", -1)) {
            Verdict verdict = Verdict.valueOf(word);
            results.add(TestResult.notRun(TESTS.get(results.size()), verdict, Messages.NONE)
                    .judged(verdict, Messages.text("too few"), verdict == Verdict.AC ? 1 : 0));
        }
        var build = new Build(Verdict.AC, Optional.empty(), Messages.NONE, "", List.of(), Messages.NONE, "", List.of());
        return new Expectations(file, TESTS, SUBTASKS).hold(new Judgement(example, build, results, results.size()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        x/a.c: {score: 30} | x/a.c | AC AC WA | 0 | 0
        x/a.c: {score: 70} | x/a.c | AC AC WA | 1 | 0
        x/b.c: {score: 70} | x/a.c | AC AC WA | 0 | 0
        x: {score: [20, 30]} | x/a.c | AC AC WA | 0 | 0
        x/*: {score: [31, 99]} | x/a.c | AC AC WA | 1 | 0
        x/{a,b}.c: {secret/hard: {score: 70}} | x/a.c | AC AC WA | 1 | 0
        x: {secret/easy: {score: 30}, secret/h*: {required: [RTE]}} | x/a.c | AC AC MLE | 0 | 0
        x: {sample: {permitted: [AC]}} | x/a.c | WA AC AC | 1 | 0
        x: {secret/hard: {required: [TLE]}} | x/a.c | TLE AC AC | 1 | 0
        x: {required: [TLE], score: 70} | x/a.c | AC AC | 0 | 0
        x: {authors: A} | time_limit_exceeded/a.c | AC WA TLE | 1 | 0
        time_limit_exceeded: {permitted: [AC, WA, TLE]} | time_limit_exceeded/a.c | AC WA TLE | 0 | 0
        time_limit_exceeded: {permitted: [AC, WA, TLE]} | time_limit_exceeded/a.c | AC WA WA | 1 | 0
        time_limit_exceeded/*: {permitted: [AC, WA, TLE]} | time_limit_exceeded/a.c | AC WA TLE | 1 | 0
        x: {message: few} | x/a.c | AC AC WA | 0 | 0
        x: {message: many, entrypoint: B, secret/none: {score: 1}} | x/a.c | AC AC WA | 0 | 3
        """)
    void holdsAnExampleToEachPatternThatMatchesIt(
            String yaml, String example, String verdicts, int faults, int unchecked) throws IOException {
        var outcome = hold(yaml, example, verdicts);
        assertThat(outcome.faults()).hasSize(faults);
        assertThat(outcome.unchecked()).hasSize(unchecked);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x: {permitted: [OK]}", "x: {score: many}", "x: {score: [1, 2, 3]}"})
    void refusesADemandThatMeansNothing(String yaml) {
        assertThatThrownBy(() -> hold(yaml, "x/a.c", "AC AC AC")).isInstanceOf(RequestException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        * | a
        */*.{c,py} | a/b.c
        {a,x}/{b{.c,.h},d} | a/b.c
        *.c | ''
        a/b | ''
        a/{b.c | ''
        """)
    void aWildcardStaysWithinOneName(String pattern, String matched) {
        assertThat(String.join(" ", new Glob(pattern).matchesOn("a/b.c"))).isEqualTo(matched);
    }
}
