package queens.suite;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;

/**
 * How a package that states no time limit gets one from its slowest accepted example.
 *
 * @param resolution the limit is a whole multiple of this
 */
public record TimeRule(BigDecimal multiplier, Duration resolution) {
    /** The least multiple of the resolution that is at least the multiplier times that example's time. */
    public Duration limitFor(Duration slowest) {
        BigDecimal steps = multiplier
                .multiply(BigDecimal.valueOf(slowest.toNanos()))
                .divide(BigDecimal.valueOf(resolution.toNanos()), 0, RoundingMode.CEILING);
        return resolution.multipliedBy(Math.max(1, steps.longValueExact()));
    }
}
