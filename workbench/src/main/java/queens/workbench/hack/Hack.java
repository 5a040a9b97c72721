package queens.workbench.hack;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntFunction;
import queens.checker.Build;
import queens.checker.TestResult;
import queens.problem.ProblemInput;
import queens.workbench.explain.Explanation;

/**
 * The result of looking for an input that a program gets wrong.
 *
 * @param tried how many different inputs it ran on
 * @param largestSize the largest size among them
 * @param timeAtSize about how long it takes on an input of a size
 */
public record Hack(
        Build build, int tried, int largestSize, Optional<Failure> failure, IntFunction<Duration> timeAtSize) {
    /**
     * An input that the program fails on.
     *
     * @param confirmed whether it failed there again; if not, its result varies from run to run
     */
    public record Failure(
            ProblemInput input, TestResult result, boolean confirmed, Optional<Explanation> explanation) {}
}
