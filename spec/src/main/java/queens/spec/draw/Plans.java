package queens.spec.draw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import queens.spec.bounds.Rules;
import queens.spec.model.Constraint;
import queens.spec.model.Domain;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.model.Variable;
import queens.spec.read.Checks;
import queens.support.Lists;

/** Draws the values of a whole loop at once where they depend on each other: a graph, a sorted row, distinct values. */
final class Plans {
    private final Rules rules;
    private final Checks checks;
    private final Picker picker;
    private final Dice dice;
    private final List<Constraint.OfMany> constraints;
    private final @Nullable Plan[] plans;

    /** Offers a variable's value for a pass of its loop. {@code attempt} counts the tries at this line. */
    interface Plan {
        @Nullable
        Num offer(int pass, int attempt);

        /** Whether no other value will do. */
        default boolean isBinding() {
            return false;
        }

        /** Whether a line is worth trying again after the usual number of tries. */
        default boolean hasMore() {
            return false;
        }
    }

    Plans(Rules rules, Checks checks, Picker picker, Dice dice) {
        this.rules = rules;
        this.checks = checks;
        this.picker = picker;
        this.dice = dice;
        // A graph's plan replaces an order's, and that replaces one for distinct values.
        constraints = Lists.concat(
                Lists.<Constraint.OfMany>concat(
                        List.copyOf(rules.demands.all(Constraint.Distinct.class)),
                        List.copyOf(rules.demands.all(Constraint.Ordered.class))),
                List.copyOf(rules.demands.all(Constraint.Graph.class)));
        plans = new Plan[rules.layout.variables().size()];
    }

    @Nullable
    Plan of(Variable variable) {
        return plans[variable.id()];
    }

    void begin(Repeat loop, long from, int count) {
        for (Constraint.OfMany constraint : constraints) {
            if (constraint.loop() != loop) {
                continue;
            }
            Variable first = constraint.variables().get(0);
            constraint.variables().forEach(variable -> plans[variable.id()] = null);
            if (constraint instanceof Constraint.Graph graph) {
                graph(graph, count);
            } else if (count > 0
                    && constraint.variables().stream()
                            .map(rules::domain)
                            .noneMatch(domain -> domain.isWord || domain.decimals > 0)) {
                List<Range> ranges = constraint.variables().stream()
                        .map(variable -> widest(variable, loop, from, count))
                        .toList();
                Domain domain = rules.domain(first);
                if (ranges.stream().anyMatch(Range::isEmpty)) {
                    continue;
                }
                if (ranges.size() == 1
                        && rules.layout.firstOf(first).place.innermost().equals(Optional.of(loop))
                        && (constraint instanceof Constraint.Ordered
                                || (domain.choices.isEmpty() && !domain.isPrime))) {
                    row(constraint, ranges.get(0), count);
                } else {
                    unused(constraint.variables(), ranges);
                }
            }
        }
    }

    /** All that a variable may be in the loop, if its bounds rise or fall with the index. */
    private Range widest(Variable variable, Repeat loop, long from, int count) {
        Field field = rules.layout.firstOf(variable);
        checks.values.position[loop.slot] = from;
        Range atFirst = checks.allowed(field);
        checks.values.position[loop.slot] = from + count - 1;
        return atFirst.hull(checks.allowed(field));
    }

    private void graph(Constraint.Graph graph, int count) {
        Num first = checks.values.here(graph.first());
        Range vertices =
                new Range(first, first.plus(checks.values.here(graph.size())).plus(-1));
        List<Long> terminals = picker.terminals(graph).stream()
                .filter(vertices::has)
                .map(vertex -> vertex.minus(first).toLong())
                .distinct()
                .toList();
        List<long[]> edges = new GraphShapes(
                        graph,
                        Rules.signBetween(rules.demands, graph.variables().get(0), graph.last()),
                        picker.edges,
                        dice)
                .draw(checks.values.here(graph.size()).toLong(), count, picker.shuffled, terminals);
        for (int end = 0; end < 2; end++) {
            int own = end;
            plans[graph.variables().get(end).id()] = new Plan() {
                /** Every second try has the ends swapped, in case the spec wants them in order. */
                @Override
                public @Nullable Num offer(int pass, int attempt) {
                    return pass < edges.size() ? first.plus(edges.get(pass)[(own + attempt) % 2]) : null;
                }

                @Override
                public boolean isBinding() {
                    return true;
                }
            };
        }
    }

    /** The values are drawn in their shape, sorted, and pushed apart if they must differ. */
    private void row(Constraint.OfMany constraint, Range all, int count) {
        Variable variable = constraint.last();
        Domain domain = rules.domain(variable);
        Optional<Constraint.Ordered> ordered =
                constraint instanceof Constraint.Ordered order ? Optional.of(order) : Optional.empty();
        boolean distinct = ordered.isEmpty()
                || ordered.get().strict()
                || constraints.stream()
                        .anyMatch(other -> other instanceof Constraint.Distinct
                                && other.variables().equals(constraint.variables()));
        Range range = domain.choices
                .map(choices -> new Range(Num.ZERO, Num.of(choices.size() - 1)))
                .orElseGet(() -> picker.window(variable, all, distinct ? count : 0));
        NumberShapes shapes = picker.shapes(variable);
        List<Num> row = new ArrayList<>();
        for (int place = 0; place < count; place++) {
            Num value = shapes.draw(range, place, count);
            row.add(domain.isPrime ? Domain.primeFrom(value, 1, range) : value);
        }
        Collections.sort(row);
        for (int place = 1; distinct && place < count; place++) {
            Num next = row.get(place).max(row.get(place - 1).plus(1));
            row.set(place, domain.isPrime ? Domain.primeFrom(next, 1, range) : next);
        }
        Num most = range.high();
        for (int place = count - 1; place >= 0; place--) {
            row.set(
                    place,
                    domain.isPrime
                            ? Domain.primeFrom(row.get(place).min(most), -1, range)
                            : row.get(place).min(most));
            most = row.get(place).plus(distinct ? -1 : 0);
        }
        domain.choices.ifPresent(choices -> row.replaceAll(
                place -> (Num) choices.get((int) range.clamp(place).toLong())));
        if (ordered.map(order -> !order.rising()).orElse(shapes.shape == Shape.Numbers.REVERSED)) {
            Collections.reverse(row);
        } else if (ordered.isEmpty() && shapes.shape != Shape.Numbers.SORTED) {
            dice.shuffle(row);
        }
        plans[variable.id()] = (pass, attempt) -> attempt == 0 ? row.get(pass) : null;
    }

    /** When a drawn tuple is taken, the next try gets one that has never been offered, so that even the last free one is found. */
    private void unused(List<Variable> variables, List<Range> ranges) {
        Num space = ranges.stream().map(range -> range.span().plus(1)).reduce(Num.ONE, Num::times);
        if (!space.isSmall()
                || variables.stream()
                        .anyMatch(variable -> rules.domain(variable).choices.isPresent())) {
            return;
        }
        Deck deck = new Deck(space.toLong(), dice);
        long below = 1;
        for (int i = 0; i < variables.size(); i++) {
            Range range = ranges.get(i);
            boolean deals = i == 0;
            long weight = below;
            below *= range.span().toLong() + 1;
            plans[variables.get(i).id()] = new Plan() {
                @Override
                public @Nullable Num offer(int pass, int attempt) {
                    return attempt == 0 || (!hasMore() && deals)
                            ? null
                            : range.low()
                                    .plus((deals ? deck.deal() : deck.last)
                                            / weight
                                            % (range.span().toLong() + 1));
                }

                @Override
                public boolean hasMore() {
                    return deck.left > 0;
                }
            };
        }
    }

    /** The numbers below some size in a random order. Only those that have been moved are held. */
    private static final class Deck {
        private final Map<Long, Long> moved = new HashMap<>();
        private final Dice dice;
        long left;
        long last;

        Deck(long size, Dice dice) {
            this.left = size;
            this.dice = dice;
        }

        long deal() {
            long place = dice.in(new Range(Num.ZERO, Num.of(--left))).toLong();
            last = moved.getOrDefault(place, place);
            moved.put(place, moved.getOrDefault(left, left));
            return last;
        }
    }
}
