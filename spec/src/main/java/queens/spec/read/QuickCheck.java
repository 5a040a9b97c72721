package queens.spec.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.spec.bounds.Condition;
import queens.spec.bounds.Rules;
import queens.spec.model.Constraint;
import queens.spec.model.Expr;
import queens.spec.model.Linear;
import queens.spec.model.Range;
import queens.spec.model.Relation;
import queens.spec.model.Variable;

/**
 * Accepts the commonest kind of value with no object made for it: a small whole number whose bounds are constants, or other
 * values plus a constant. Whatever it does not accept is checked in full, so it never has to say why.
 */
final class QuickCheck {
    private final Variable variable;
    private final long low;
    private final long high;
    private final Limit[] limits;

    /** Whether another constraint or a loop will ask for the value. */
    private final boolean kept;

    /** The value is at most the other plus the offset, or at least that. */
    private record Limit(Variable other, long offset, boolean above) {}

    private QuickCheck(Variable variable, Range range, List<Limit> limits, boolean kept) {
        this.variable = variable;
        this.low = range.low().toLong();
        this.high = range.high().toLong();
        this.limits = limits.toArray(Limit[]::new);
        this.kept = kept;
    }

    /** Null if the variable has other constraints. With a {@code margin} of 1, a value on a bound is left to the full check, which notes that. */
    static @Nullable QuickCheck of(Variable variable, Rules rules, int margin) {
        Range range = rules.ranges.of(variable);
        boolean tracked = rules.demands.all(Constraint.OfMany.class).stream()
                        .anyMatch(many -> many.variables().contains(variable))
                || rules.demands.all(Constraint.Sum.class).stream()
                        .anyMatch(sum -> Stream.of(sum.term(), sum.bound()).anyMatch(part -> mentions(part, variable)));
        if (tracked
                || !rules.domain(variable).constraints.isEmpty()
                || rules.ranges.neverOccurs(variable)
                || !range.low().isSmall()
                || !range.high().isSmall()) {
            return null;
        }
        List<Limit> limits = new ArrayList<>();
        boolean kept = variable.rank() == 0
                || rules.layout.loops().stream()
                        .anyMatch(loop -> mentions(loop.from, variable) || mentions(loop.to, variable));
        for (Condition condition : rules.conditions(variable)) {
            kept |= !condition.isFixedBound();
            if (!condition.isFixedBound() && !condition.comesTooSoon(rules.layout)) {
                Optional<Long> offset = condition.others.size() != 1
                                || !condition.relation.sign().isOrder()
                        ? Optional.empty()
                        : condition.limit.flatMap(limit -> Linear.offset(limit, condition.others.get(0)));
                if (offset.isEmpty()
                        || !condition.isPlain
                        || condition.carrier.isPresent()
                        || !condition.others.get(0).isPlain()) {
                    return null;
                }
                int inward = margin + (condition.relation.sign() == Relation.Sign.LESS ? 1 : 0);
                limits.add(new Limit(
                        condition.others.get(0).variable(),
                        offset.get() + (condition.boundsAbove ? -inward : inward),
                        condition.boundsAbove));
            }
        }
        return new QuickCheck(
                variable, new Range(range.low().plus(margin), range.high().plus(-margin)), limits, kept);
    }

    private static boolean mentions(Expr expression, Variable variable) {
        return expression.all(Expr.Ref.class).stream()
                .anyMatch(ref -> ref.variable().equals(variable));
    }

    boolean accepts(long value, Values values) {
        if (value < low || value > high) {
            return false;
        }
        for (Limit limit : limits) {
            long other = values.smallHere(limit.other());
            if (other == Column.NOT_SMALL
                    || (limit.above() ? value > other + limit.offset() : value < other + limit.offset())) {
                return false;
            }
        }
        if (kept) {
            values.putSmall(variable, value);
        }
        return true;
    }
}
