package queens.spec.model;

import java.util.List;

/** What joins two expressions. Division is exact. */
public enum Operator {
    PLUS,
    MINUS,
    TIMES,
    OVER,
    POWER,
    MIN,
    MAX;

    public Num apply(Num left, Num right) {
        return switch (this) {
            case PLUS -> left.plus(right);
            case MINUS -> left.minus(right);
            case TIMES -> left.times(right);
            case OVER -> left.over(right);
            case POWER -> left.power(right);
            case MIN -> left.min(right);
            case MAX -> left.max(right);
        };
    }

    Range apply(Range left, Range right) {
        return switch (this) {
            case PLUS, MIN, MAX -> new Range(apply(left.low(), right.low()), apply(left.high(), right.high()));
            case MINUS -> new Range(left.low().minus(right.high()), left.high().minus(right.low()));
            case TIMES -> corners(left, right);
            case OVER -> {
                if (right.has(Num.ZERO)) {
                    throw new ArithmeticException("the divisor may be zero");
                }
                yield corners(left, right);
            }
            case POWER -> {
                Range corners = corners(left, right);
                Num farthest = corners.low().abs().max(corners.high().abs());
                yield left.low().signum() >= 0 || (left.isPoint() && right.isPoint())
                        ? corners
                        : new Range(farthest.negate(), farthest);
            }
        };
    }

    private Range corners(Range left, Range right) {
        return Range.around(List.of(
                apply(left.low(), right.low()),
                apply(left.low(), right.high()),
                apply(left.high(), right.low()),
                apply(left.high(), right.high())));
    }
}
