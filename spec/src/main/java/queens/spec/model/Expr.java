package queens.spec.model;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Arithmetic on the values of an input. Where it has no result, as for a division by zero, an {@link ArithmeticException} is thrown. */
public sealed interface Expr {
    /** Gives the values. */
    interface Valuation {
        Num of(Ref ref);

        long index(int slot);
    }

    /** Gives the range of each {@link Ref} and {@link Index}. */
    @FunctionalInterface
    interface Estimate {
        Range of(Expr leaf);
    }

    Num value(Valuation values);

    /** A range that holds every result, and perhaps more. */
    Range range(Estimate estimate);

    default List<Expr> parts() {
        return List.of();
    }

    /** The same with each part changed. */
    default Expr withParts(UnaryOperator<Expr> change) {
        return this;
    }

    /** The same with a change made to everything in it, from the inside out. */
    default Expr rewrite(UnaryOperator<Expr> change) {
        return change.apply(withParts(part -> part.rewrite(change)));
    }

    /** Everything of a kind in it. A subscript comes before what it is the subscript of. */
    default <T extends Expr> List<T> all(Class<T> kind) {
        return Stream.concat(
                        parts().stream().flatMap(part -> part.all(kind).stream()),
                        Stream.of(this).filter(kind::isInstance).map(kind::cast))
                .toList();
    }

    static Expr of(long number) {
        return new Constant(Num.of(number));
    }

    /** Two constants give a constant. */
    static Expr of(Expr left, Operator operator, Expr right) {
        return left instanceof Constant first && right instanceof Constant second
                ? new Constant(operator.apply(first.number(), second.number()))
                : new Binary(left, operator, right);
    }

    default Expr plus(long number) {
        return number == 0 ? this : of(this, Operator.PLUS, of(number));
    }

    default Expr minus(Expr other) {
        return of(this, Operator.MINUS, other);
    }

    default Expr times(Expr other) {
        return of(this, Operator.TIMES, other);
    }

    record Constant(Num number) implements Expr {
        @Override
        public Num value(Valuation values) {
            return number;
        }

        @Override
        public Range range(Estimate estimate) {
            return Range.of(number);
        }
    }

    /** {@code i} for slot 0, and {@code j} for slot 1. */
    record Index(int slot) implements Expr {
        @Override
        public Num value(Valuation values) {
            return Num.of(values.index(slot));
        }

        @Override
        public Range range(Estimate estimate) {
            return estimate.of(this);
        }
    }

    /** A variable's value. That of a word is its length. */
    record Ref(Variable variable, List<Expr> subscripts) implements Expr {
        @Override
        public Num value(Valuation values) {
            return values.of(this);
        }

        @Override
        public Range range(Estimate estimate) {
            return estimate.of(this);
        }

        @Override
        public List<Expr> parts() {
            return subscripts;
        }

        @Override
        public Expr withParts(UnaryOperator<Expr> change) {
            return new Ref(variable, subscripts.stream().map(change).toList());
        }

        /** Whether it is {@code a}, {@code a_i} or {@code a_{i,j}}. */
        public boolean isPlain() {
            return equals(variable.every());
        }
    }

    record Abs(Expr inner) implements Expr {
        @Override
        public Num value(Valuation values) {
            return inner.value(values).abs();
        }

        @Override
        public Range range(Estimate estimate) {
            Range range = inner.range(estimate);
            return new Range(
                    range.clamp(Num.ZERO).abs(),
                    range.low().abs().max(range.high().abs()));
        }

        @Override
        public List<Expr> parts() {
            return List.of(inner);
        }

        @Override
        public Expr withParts(UnaryOperator<Expr> change) {
            return new Abs(change.apply(inner));
        }
    }

    record Binary(Expr left, Operator operator, Expr right) implements Expr {
        @Override
        public Num value(Valuation values) {
            return operator.apply(left.value(values), right.value(values));
        }

        @Override
        public Range range(Estimate estimate) {
            return operator.apply(left.range(estimate), right.range(estimate));
        }

        @Override
        public List<Expr> parts() {
            return List.of(left, right);
        }

        @Override
        public Expr withParts(UnaryOperator<Expr> change) {
            return Expr.of(change.apply(left), operator, change.apply(right));
        }
    }
}
