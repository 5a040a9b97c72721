package queens.workbench.hack;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import queens.board.Input;
import queens.board.Problem;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.workbench.explain.Explanation;

/**
 * The result of looking for a board that a program gets wrong.
 *
 * @param boardsTried how many different boards it ran on
 * @param largestSize the largest n among them
 */
public record Hack(Build build, int boardsTried, int largestSize, Optional<Counterexample> counterexample) {
    /**
     * A board that the program fails on.
     *
     * @param confirmed whether it failed there again; if not, its result varies from run to run
     */
    public record Counterexample(
            Input input, TestResult result, boolean confirmed, Optional<Explanation> explanation) {}

    /**
     * What to search.
     *
     * @param time for the search; shrinking what it finds may take as long again
     */
    public record Request(Problem problem, int maxSize, Limits limits, Duration time, long seed) {}

    public static Hack run(Judge judge, Submission submission, Request request) throws IOException {
        HackResult result = new HackPlan(
                        Problems.of(request.problem()),
                        request.maxSize(),
                        request.limits(),
                        request.time(),
                        request.seed())
                .run(judge, submission);
        return new Hack(
                result.build(),
                result.tried(),
                result.largestSize(),
                result.failure()
                        .map(found -> new Counterexample(
                                found.input().inApi().orElseThrow(),
                                found.result(),
                                found.confirmed(),
                                found.explanation())));
    }
}
