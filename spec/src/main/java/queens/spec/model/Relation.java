package queens.spec.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * One comparison of a chain. It holds for every i and j at which all its values exist.
 *
 * @param written false for one that only follows from what was written, such as that a tree has n - 1 edges
 */
public record Relation(Expr left, Sign sign, Expr right, Origin origin, boolean written) {
    /** "Greater" is "less" with the sides swapped. */
    public enum Sign {
        LESS,
        AT_MOST,
        EQUAL,
        DIFFERENT;

        public boolean holds(Num left, Num right) {
            int order = left.compareTo(right);
            return switch (this) {
                case LESS -> order < 0;
                case AT_MOST -> order <= 0;
                case EQUAL -> order == 0;
                case DIFFERENT -> order != 0;
            };
        }

        public boolean mayHold(Range left, Range right) {
            return switch (this) {
                case LESS, AT_MOST -> holds(left.low(), right.high());
                case EQUAL -> !left.high().isBelow(right.low()) && !right.high().isBelow(left.low());
                case DIFFERENT -> !left.isPoint() || !left.equals(right);
            };
        }

        public boolean mustHold(Range left, Range right) {
            return switch (this) {
                case LESS, AT_MOST -> holds(left.high(), right.low());
                case EQUAL -> !DIFFERENT.mayHold(left, right);
                case DIFFERENT -> !EQUAL.mayHold(left, right);
            };
        }

        public boolean isOrder() {
            return this == LESS || this == AT_MOST;
        }

        public String symbol() {
            return List.of("<", "<=", "=", "!=").get(List.of(values()).indexOf(this));
        }
    }

    public <T extends Expr> List<T> all(Class<T> kind) {
        return Stream.concat(left.all(kind).stream(), right.all(kind).stream())
                .distinct()
                .toList();
    }

    public List<Expr.Ref> refs() {
        return all(Expr.Ref.class);
    }

    public boolean holds(Expr.Valuation values) {
        try {
            return sign.holds(left.value(values), right.value(values));
        } catch (ArithmeticException undefined) {
            return false;
        }
    }

    public boolean mayHold(Expr.Estimate estimate) {
        try {
            return sign.mayHold(left.range(estimate), right.range(estimate));
        } catch (ArithmeticException unknown) {
            return true;
        }
    }

    public boolean mustHold(Expr.Estimate estimate) {
        try {
            return sign.mustHold(left.range(estimate), right.range(estimate));
        } catch (ArithmeticException unknown) {
            return false;
        }
    }
}
