package queens.spec.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An expression as a constant plus multiples of terms, in which {@code n - 1 + 1} and {@code n} are the same. */
public record Linear(Map<Expr, Num> terms, Num constant) {
    public static Linear of(Expr expression) {
        if (expression instanceof Expr.Constant constant) {
            return new Linear(Map.of(), constant.number());
        }
        if (expression instanceof Expr.Binary binary) {
            Operator operator = binary.operator();
            if (operator == Operator.PLUS || operator == Operator.MINUS) {
                return of(binary.left()).plus(of(binary.right()).times(Num.of(operator == Operator.PLUS ? 1 : -1)));
            }
            if (operator == Operator.TIMES && binary.left() instanceof Expr.Constant factor) {
                return of(binary.right()).times(factor.number());
            }
            if (binary.right() instanceof Expr.Constant factor
                    && (operator == Operator.TIMES
                            || (operator == Operator.OVER && factor.number().signum() != 0))) {
                return of(binary.left()).times(operator.apply(Num.ONE, factor.number()));
            }
        }
        return new Linear(Map.of(expression, Num.ONE), Num.ZERO);
    }

    /** By how much the first is larger, if that is always the same whole number. */
    public static Optional<Long> offset(Expr first, Expr second) {
        Linear difference = of(first.minus(second));
        return difference.terms.isEmpty() && difference.constant.isSmall()
                ? Optional.of(difference.constant.toLong())
                : Optional.empty();
    }

    public Linear times(Num factor) {
        Map<Expr, Num> scaled = new LinkedHashMap<>();
        terms.forEach((term, times) -> scaled.put(term, times.times(factor)));
        return new Linear(Map.of(), Num.ZERO).plus(new Linear(scaled, constant.times(factor)));
    }

    public Linear plus(Linear other) {
        Map<Expr, Num> sum = new LinkedHashMap<>(terms);
        other.terms.forEach((term, times) -> sum.merge(term, times, Num::plus));
        sum.values().removeIf(Num.ZERO::equals);
        return new Linear(sum, constant.plus(other.constant));
    }

    public Expr expression() {
        List<Expr> parts = new ArrayList<>();
        terms.forEach((term, times) -> parts.add(times.equals(Num.ONE) ? term : new Expr.Constant(times).times(term)));
        if (parts.isEmpty() || constant.signum() != 0) {
            parts.add(new Expr.Constant(constant));
        }
        return parts.stream()
                .reduce((sum, part) -> Expr.of(sum, Operator.PLUS, part))
                .orElseThrow();
    }
}
