package queens.workbench.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.parts.Subtask;
import queens.support.message.Messages;

class ExamplesTest {
    private static final List<Subtask> SUBTASKS = List.of(
            new Subtask("small", BigDecimal.ONE, Subtask.Rule.MIN, Map.of("0", BigDecimal.ONE), List.of()),
            new Subtask("large", BigDecimal.TEN, Subtask.Rule.MIN, Map.of("1", BigDecimal.ONE), List.of("small")));

    @ParameterizedTest
    @CsvSource({
        "partially_accepted, AC, TLE, true",
        "partially_accepted, AC, AC, false",
        "partially_accepted, WA, AC, false",
        "time_limit_exceeded_or_accepted, AC, AC, true",
        "time_limit_exceeded_or_accepted, AC, TLE, true",
        "time_limit_exceeded_or_accepted, WA, TLE, false",
        "time_limit_exceeded_or_memory_limit_exceeded, MLE, TLE, true",
        "time_limit_exceeded_or_memory_limit_exceeded, AC, AC, false",
        "time_limit_exceeded_or_memory_limit_exceeded, RE, TLE, false"
    })
    void holdsAnExampleToItsFolder(String folder, Verdict first, Verdict second, boolean asNamed) {
        var build = new Build(Verdict.AC, Optional.empty(), Messages.NONE, "", List.of(), Messages.NONE, "", List.of());
        var judgement = new Judgement("a.c", build, List.of(result("0", first), result("1", second)), 2);
        assertThat(Examples.isAsNamed(folder, judgement, SUBTASKS)).contains(asNamed);
    }

    private static TestResult result(String test, Verdict verdict) {
        var output = new Output("", "", 0);
        return TestResult.notRun(test, verdict, Messages.NONE)
                .judged(verdict, Messages.NONE, verdict == Verdict.AC ? 1 : 0)
                .showing(output, output, "");
    }
}
