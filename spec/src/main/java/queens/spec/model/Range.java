package queens.spec.model;

import java.util.Collections;
import java.util.List;

/** The numbers from one to another, both included. */
public record Range(Num low, Num high) {
    public static Range of(Num only) {
        return new Range(only, only);
    }

    public static Range around(List<Num> numbers) {
        return new Range(Collections.min(numbers), Collections.max(numbers));
    }

    public boolean isEmpty() {
        return high.isBelow(low);
    }

    public boolean isPoint() {
        return low.equals(high);
    }

    public boolean has(Num value) {
        return !value.isBelow(low) && !high.isBelow(value);
    }

    public Num span() {
        return high.minus(low);
    }

    public Range atLeast(Num bound) {
        return low.isBelow(bound) ? new Range(bound, high) : this;
    }

    public Range atMost(Num bound) {
        return bound.isBelow(high) ? new Range(low, bound) : this;
    }

    public Range hull(Range other) {
        return new Range(low.min(other.low), high.max(other.high));
    }

    /** The number in the range that is nearest to this one. */
    public Num clamp(Num value) {
        return value.max(low).min(high);
    }

    /** Its ends moved inward to multiples of a step. */
    public Range onSteps(Num step) {
        return low.isSmall() && high.isSmall()
                ? this
                : new Range(
                        low.over(step).ceiling().times(step),
                        high.over(step).floor().times(step));
    }
}
