package queens.workbench.hack;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntFunction;
import queens.checker.Build;

/**
 * What the search for a failing input came to.
 *
 * @param tried how many different inputs the program ran on
 * @param largestSize the largest size among them
 * @param limitedBySolution whether larger inputs were left out because the solution could not do them
 * @param timeAtSize about how long it takes on an input of a size
 */
public record Search(
        Build build,
        int tried,
        int largestSize,
        boolean limitedBySolution,
        Optional<Hack.Failure> failure,
        IntFunction<Duration> timeAtSize) {
    Search withFailure(Hack.Failure found) {
        return new Search(build, tried, largestSize, limitedBySolution, Optional.of(found), timeAtSize);
    }
}
