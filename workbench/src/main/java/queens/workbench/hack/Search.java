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
 * @param timeAtSize about how long it takes on an input of a size
 */
public record Search(
        Build build, int tried, int largestSize, Optional<Hack.Failure> failure, IntFunction<Duration> timeAtSize) {}
