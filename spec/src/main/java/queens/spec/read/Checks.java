package queens.spec.read;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.spec.bounds.Condition;
import queens.spec.bounds.Rules;
import queens.spec.model.Constraint;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Item.Block;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Num;
import queens.spec.model.Origin;
import queens.spec.model.Range;
import queens.spec.model.Variable;
import queens.support.text.Excerpt;

/**
 * Holds values to the constraints as they come, for whoever reads, draws or shrinks an input. A comparison is checked
 * when the last of its values has come. Each method that checks returns the constraint that is broken, or null.
 */
public final class Checks {
    public final Values values;

    private final Rules rules;
    private final Reach reach;
    private final Watch[] watches;
    private final List<Constraint.OfMany> tracked;
    private final Tracker[] trackers;
    private final List<Constraint.Sum> sums;
    private final boolean[] onlyGrows;
    private Num[] totals;

    /** The other values of the comparison that was last broken. */
    private List<Expr.Ref> involved = List.of();

    /** What one variable's values are held to. */
    private static final class Watch {
        final Domain domain;
        final Range range;
        final Condition[] all;

        /** Those that a value within the range can still break. */
        final Condition[] open;

        final int[] trackers;
        final int[] sums;

        Watch(Variable variable, Rules rules, List<Constraint.OfMany> tracked, List<Constraint.Sum> allSums) {
            domain = rules.domain(variable);
            range = rules.ranges.of(variable);
            all = rules.conditions(variable).toArray(Condition[]::new);
            open = Stream.of(all)
                    .filter(condition -> rules.ranges.neverOccurs(variable)
                            || !(condition.isFixedBound() || condition.comesTooSoon(rules.layout)))
                    .toArray(Condition[]::new);
            trackers = IntStream.range(0, tracked.size())
                    .filter(i -> tracked.get(i).last().equals(variable))
                    .toArray();
            sums = IntStream.range(0, allSums.size())
                    .filter(i -> allSums.get(i).last().equals(variable))
                    .toArray();
        }
    }

    public Checks(Rules rules, Reach reach) {
        this.rules = rules;
        this.reach = reach;
        values = new Values(rules.layout);
        tracked = rules.demands.all(Constraint.OfMany.class);
        trackers = tracked.stream()
                .map(constraint -> Tracker.of(constraint, values, rules.ranges))
                .toArray(Tracker[]::new);
        sums = rules.demands.all(Constraint.Sum.class);
        totals = sums.stream().map(any -> Num.ZERO).toArray(Num[]::new);
        onlyGrows = new boolean[sums.size()];
        IntStream.range(0, sums.size())
                .forEach(i -> onlyGrows[i] = sums.get(i).boundsAbove()
                        && rules.termOf(sums.get(i)).low().signum() >= 0);
        watches = rules.layout.variables().stream()
                .map(variable -> new Watch(variable, rules, tracked, sums))
                .toArray(Watch[]::new);
    }

    public void enter(Block block) {
        clear(block);
        for (int i = 0; i < totals.length; i++) {
            totals[i] = sums.get(i).scope() == block ? Num.ZERO : totals[i];
        }
    }

    public @Nullable Origin leave(Block block) {
        involved = List.of();
        for (int i = 0; i < totals.length; i++) {
            Constraint.Sum sum = sums.get(i);
            if (sum.scope() == block) {
                Num limit = values.here(sum.bound());
                if (!sum.holds(totals[i], limit)) {
                    return sum.origin();
                }
                reach.total(sum, totals[i], limit);
            }
        }
        reach.block(block);
        clear(block);
        return null;
    }

    /** Forgets a block's values. */
    public void clear(Block block) {
        for (int i = 0; i < block.variables.size(); i++) {
            values.clear(block.variables.get(i));
        }
    }

    public void begin(Repeat loop) {
        for (int i = 0; i < trackers.length; i++) {
            trackers[i] =
                    tracked.get(i).loop() == loop ? Tracker.of(tracked.get(i), values, rules.ranges) : trackers[i];
        }
    }

    public @Nullable Origin end(Repeat loop) {
        involved = List.of();
        for (int i = 0; i < trackers.length; i++) {
            if (tracked.get(i) instanceof Constraint.Graph graph
                    && rules.layout.firstOf(graph.last()).loop(0) == loop
                    && !trackers[i].isMet()) {
                return graph.origin();
            }
        }
        return null;
    }

    /** Puts a value at the present position. Until it is {@linkplain #keep kept}, another may take its place. */
    public @Nullable Origin test(Field field, Object value) {
        Watch watch = watches[field.variable.id()];
        values.put(field.variable, value);
        Num measure = Domain.measure(value);
        for (Condition condition : watch.range.has(measure) ? watch.open : watch.all) {
            if (values.bind(condition)
                    && !(condition.carrier.isEmpty()
                            ? holds(condition)
                            : values.forEachCarried(condition, () -> holds(condition)))) {
                involved = condition.others;
                return condition.relation.origin();
            }
        }
        Origin broken = watch.domain.brokenBy(value);
        for (int i = 0; broken == null && i < watch.trackers.length; i++) {
            broken = trackers[watch.trackers[i]].allows()
                    ? null
                    : tracked.get(watch.trackers[i]).origin();
        }
        if (broken != null) {
            involved = List.of();
        }
        return broken;
    }

    public @Nullable Origin keep(Field field, Object value) {
        Watch watch = watches[field.variable.id()];
        reach.value(field.variable, Domain.measure(value));
        for (int tracker : watch.trackers) {
            trackers[tracker].add();
        }
        for (int i : watch.sums) {
            Constraint.Sum sum = sums.get(i);
            totals[i] = totals[i].plus(values.here(sum.term()));
            if (onlyGrows[i]
                    && sum.bound() instanceof Expr.Constant limit
                    && limit.number().isBelow(totals[i])) {
                involved = List.of();
                return sum.origin();
            }
        }
        return null;
    }

    private boolean holds(Condition condition) {
        if (!values.hasAll(condition.others)) {
            return true;
        }
        if (!condition.relation.holds(values)) {
            return false;
        }
        reach.relation(condition.relation, values);
        return true;
    }

    /** The values that the comparisons leave for a field at the present position. */
    public Range allowed(Field field) {
        Watch watch = watches[field.variable.id()];
        Range[] range = {watch.range};
        for (Condition condition : watch.all) {
            if (!condition.isFixedBound() && values.bind(condition)) {
                if (condition.carrier.isEmpty()) {
                    range[0] = narrow(range[0], watch.domain.step, condition, field);
                } else {
                    values.forEachCarried(condition, () -> {
                        range[0] = narrow(range[0], watch.domain.step, condition, field);
                        return true;
                    });
                }
            }
        }
        for (int tracker : watch.trackers) {
            range[0] = trackers[tracker] instanceof Tracker.Order order
                    ? order.narrow(range[0], watch.domain.step)
                    : range[0];
        }
        return watch.domain.fit(range[0]);
    }

    /** A value that is still to come counts with its whole range, if it is sure to come. */
    private Range narrow(Range range, Num step, Condition condition, Field field) {
        boolean known = values.hasAll(condition.others);
        if (known && condition.limit.isPresent()) {
            try {
                return condition.cut(range, step, Range.of(condition.limit.get().value(values)));
            } catch (ArithmeticException undefined) {
                return range;
            }
        }
        if (!known
                && (condition.others.size() == 1
                        || !condition.others.stream()
                                .allMatch(other -> values.find(other) != null || follows(other, field)))) {
            return range;
        }
        return condition.narrow(range, step, this::estimate);
    }

    private boolean follows(Expr.Ref other, Field field) {
        return other.isPlain()
                && other.variable().rank() == field.variable.rank()
                && field.place.block().variables.contains(other.variable());
    }

    /** A value if it has come, and else its variable's range. */
    public Range estimate(Expr leaf) {
        Object value = leaf instanceof Expr.Ref ref ? values.find(ref) : leaf.value(values);
        return value == null ? rules.ranges.of(((Expr.Ref) leaf).variable()) : Range.of(Domain.measure(value));
    }

    public Num total(int sum) {
        return totals[sum];
    }

    /** Running the result puts the sums back to what they are now. */
    public Runnable undo() {
        Num[] saved = totals.clone();
        return () -> totals = saved.clone();
    }

    /** The other values in the comparison that was last broken, each as {@code n = 5}. */
    List<String> involved() {
        return involved.stream()
                .map(ref -> (rules.domain(ref.variable()).isWord ? "|" + values.nameOf(ref) + "|" : values.nameOf(ref))
                        + " = " + Excerpt.line(values.of(ref).toString(), 40))
                .toList();
    }
}
