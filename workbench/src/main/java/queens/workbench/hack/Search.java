package queens.workbench.hack;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntFunction;
import queens.checker.Build;
import queens.problem.QuickAnswers;

/**
 * What the search for a failing input came to.
 *
 * @param tried how many different inputs the program ran on
 * @param largestSize the largest size among them
 * @param limitedBySolution whether larger inputs were left out because the solution could not do them
 * @param timeAtSize about how much CPU time it takes on an input of a size
 * @param answers those that the search has had, and the sizes that the solution cannot do
 */
public record Search(
        Build build,
        int tried,
        int largestSize,
        boolean limitedBySolution,
        Optional<Hack.Failure> failure,
        IntFunction<Duration> timeAtSize,
        QuickAnswers answers) {
    Search withFailure(Hack.Failure found) {
        return new Search(build, tried, largestSize, limitedBySolution, Optional.of(found), timeAtSize, answers);
    }
}
