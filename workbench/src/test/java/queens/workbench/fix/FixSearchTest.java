package queens.workbench.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Submission;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.QuickAnswers;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;

class FixSearchTest {
    /** Each look at the budget finds that a second has gone, so it ends in the first round on any machine. */
    @Test
    void aSearchThatRunsOutOfTimeSaysSoAndCountsNoEditThatItDidNotFinish() throws IOException {
        ProblemDefinition problem = Problems.DEFAULT;
        ProblemInput input =
                problem.requireInputs().draw(4, 1, new Random(1)).findFirst().orElseThrow();
        Submission program = Submission.ofText("a.c", "#include <stdio.h>\nint main() { printf(\"%d\", 3 + 4); }\n");
        FixSearch.Task task = new FixSearch.Task(
                program,
                problem,
                input,
                problem.answer(input),
                List.of(),
                4,
                Limits.DEFAULT,
                1,
                List.of(),
                size -> Duration.ZERO,
                new QuickAnswers(problem, Limits.DEFAULT));
        AtomicInteger looks = new AtomicInteger();
        Budget budget = new Budget(Duration.ofSeconds(5), () -> Duration.ofSeconds(looks.getAndIncrement()), () -> 0);

        try (Judge judge = Judge.open(JudgeSettings.defaults().withSandbox(false))) {
            FixSearch.Result result = new FixSearch(judge, task, budget, done -> {})
                    .run(judge.build(program).build());

            assertThat(result.cutShort().orElseThrow().limit()).isEqualTo(Budget.Limit.CPU);
            assertThat(result.tried()).isZero();
            assertThat(result.possible()).isPositive();
        }
    }
}
