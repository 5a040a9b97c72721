package queens.spec.read;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import queens.spec.bounds.Ranges;
import queens.spec.model.Constraint;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.model.Variable;

/** Follows one run of a loop for a constraint on all its values. It looks at the values at the present position. */
interface Tracker {
    /** Whether they may be added. */
    boolean allows();

    void add();

    /** Whether the constraint holds when the loop has ended. */
    default boolean isMet() {
        return true;
    }

    static Tracker of(Constraint.OfMany constraint, Values values, Ranges ranges) {
        return constraint instanceof Constraint.Graph graph
                ? new GraphTracker(
                        graph, values, ranges.of(graph.variables().get(0)).hull(ranges.of(graph.last())))
                : constraint instanceof Constraint.Ordered ordered
                        ? new Order(ordered, values)
                        : new Repeats(constraint.variables(), values);
    }

    final class Order implements Tracker {
        private final Constraint.Ordered ordered;
        private final Values values;
        private @Nullable Num previous;

        Order(Constraint.Ordered ordered, Values values) {
            this.ordered = ordered;
            this.values = values;
        }

        /** What the next value may be. */
        Range narrow(Range range, Num step) {
            Num gap = ordered.strict() ? step : Num.ZERO;
            return previous == null
                    ? range
                    : ordered.rising() ? range.atLeast(previous.plus(gap)) : range.atMost(previous.minus(gap));
        }

        @Override
        public boolean allows() {
            return previous == null
                    || now().compareTo(previous) * (ordered.rising() ? 1 : -1) >= (ordered.strict() ? 1 : 0);
        }

        @Override
        public void add() {
            previous = now();
        }

        private Num now() {
            return (Num) requireNonNull(values.here(ordered.last()));
        }
    }

    /** A tuple is numbered a value at a time, so that no two get the same key. */
    final class Repeats implements Tracker {
        private final List<Variable> variables;
        private final Values values;
        private final Numbering numbers = new Numbering();
        private final Map<Object, Integer> others = new HashMap<>();
        private final Numbering starts = new Numbering();
        private final Numbering tuples = new Numbering();

        Repeats(List<Variable> variables, Values values) {
            this.variables = variables;
            this.values = values;
        }

        @Override
        public boolean allows() {
            return !tuples.has(key());
        }

        @Override
        public void add() {
            tuples.numberOf(key());
        }

        private long key() {
            long key = 0;
            for (int i = 0; i < variables.size(); i++) {
                Object value = requireNonNull(values.here(variables.get(i)));
                if (variables.size() == 1 && value instanceof Num number && number.isSmall()) {
                    // A small number never has the lowest values of a long, which the others get.
                    return number.toLong();
                }
                int own = value instanceof Num number && number.isSmall()
                        ? 2 * numbers.numberOf(number.toLong())
                        : 2 * others.computeIfAbsent(value, any -> others.size()) + 1;
                key = i == 0 ? Long.MIN_VALUE + own : Numbering.pair(starts.numberOf(key), own);
            }
            return key;
        }
    }
}
