package queens.spec.shrink;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import queens.spec.bounds.Rules;
import queens.spec.model.Constraint;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Linear;
import queens.spec.model.Num;
import queens.spec.model.Relation;
import queens.spec.model.Variable;
import queens.spec.read.Node;
import queens.support.Lists;

/**
 * Takes some of the n things that a size counts out of an input: their passes in each loop, their characters in each
 * word, and their vertices in a graph. Values that point at the later things move down.
 */
final class Removal implements Step {
    private final Rules rules;
    private final Occurrence size;
    private final Expr.Ref counter;
    private final long count;
    private final long start;
    private final long length;
    private final boolean merges;

    /** By variable: for one that points at the things, its value for the first of them. */
    private final Map<Variable, Optional<Long>> pointers = new HashMap<>();

    private final Map<Repeat, List<Node>> kept = new HashMap<>();
    private final Map<Node, Map<Field, Num>> changed = new HashMap<>();
    private boolean inside;

    /** {@code merges} says whether a vertex is merged into a neighbour, and else it goes with its edges. */
    Removal(Rules rules, Occurrence size, long start, long length, boolean merges) {
        this.rules = rules;
        this.size = size;
        this.counter = size.field().variable.every();
        this.count = Domain.measure(size.value()).toLong();
        this.start = start;
        this.length = Math.min(length, count - start);
        this.merges = merges;
    }

    @Override
    public void visit(Node node, boolean entering) {
        if (node == size.node()) {
            inside = entering;
            for (Constraint.Graph graph :
                    entering ? rules.demands.all(Constraint.Graph.class) : List.<Constraint.Graph>of()) {
                if (Linear.offset(graph.size(), counter).isPresent() && graph.first() instanceof Expr.Constant first) {
                    removeVertices(graph, first.number().toLong());
                }
            }
            rules.demands.all(Constraint.Distinct.class).stream()
                    .filter(distinct -> entering && distinct.variables().size() == 1)
                    .forEach(this::closeGaps);
        }
    }

    @Override
    public Object value(Node node, Field field, Object old) {
        Num planned = changed.getOrDefault(node, Map.of()).get(field);
        if (!inside || planned != null) {
            return planned == null ? old : planned;
        }
        if (old instanceof String word) {
            boolean counted = field == size.field()
                    || (word.length() == count
                            && rules.conditions(field.variable).stream()
                                    .anyMatch(condition -> condition.boundsAbove
                                            && condition.boundsBelow
                                            && condition.limit.orElseThrow().equals(counter)));
            return counted ? word.substring(0, (int) start) + word.substring((int) (start + length)) : word;
        }
        Num number = (Num) old;
        if (field == size.field()) {
            return number.plus(-length);
        }
        Optional<Long> first = pointers.computeIfAbsent(field.variable, this::firstPointedAt);
        return first.isEmpty() || !number.isSmall()
                ? number
                : Num.of(first.get() + moved(number.toLong() - first.get()));
    }

    @Override
    public List<Node> passes(Node node, Repeat loop) {
        List<Node> passes = node.passes(loop);
        Optional<Long> offset = inside ? Linear.offset(loop.count, counter) : Optional.empty();
        if (offset.isEmpty() || (inside && kept.containsKey(loop))) {
            return inside ? kept.getOrDefault(loop, passes) : passes;
        }
        // A loop of n - 1 passes has none for the first thing.
        int from = (int) Math.min(Math.max(0, start + Math.min(0, offset.get())), passes.size());
        return Lists.concat(
                passes.subList(0, from), passes.subList((int) Math.min(from + length, passes.size()), passes.size()));
    }

    private long moved(long thing) {
        return thing < start ? thing : Math.max(start, thing - length);
    }

    private Optional<Long> firstPointedAt(Variable variable) {
        return rules.conditions(variable).stream()
                .filter(condition -> condition.isPlain && condition.boundsAbove)
                .flatMap(condition -> Linear.offset(condition.limit.orElseThrow(), counter)
                        .map(offset -> offset + (condition.relation.sign() == Relation.Sign.LESS ? 0 : 1))
                        .or(() -> Linear.offset(condition.limit.orElseThrow(), new Expr.Index(0))
                                .filter(any -> variable.rank() == 1
                                        && Linear.offset(
                                                        rules.layout
                                                                .firstOf(variable)
                                                                .loop(0)
                                                                .count,
                                                        counter)
                                                .isPresent())
                                .map(any -> rules.ranges.of(variable).low().toLong()))
                        .stream())
                .min(Comparator.naturalOrder());
    }

    /** A permutation stays one if the values that are left keep their order. */
    private void closeGaps(Constraint.Distinct distinct) {
        Field field = rules.layout.firstOf(distinct.last());
        Optional<Long> first = firstPointedAt(distinct.last());
        if (first.isPresent()
                && distinct.last().rank() == 1
                && size.node().passes(distinct.loop()).size() == count) {
            List<Node> left = passes(size.node(), distinct.loop()).stream()
                    .sorted(Comparator.comparing(pass -> Domain.measure(requireNonNull(pass.get(field)))))
                    .toList();
            for (int rank = 0; rank < left.size(); rank++) {
                change(left.get(rank), field, Num.of(first.get() + rank));
            }
        }
    }

    private void removeVertices(Constraint.Graph graph, long first) {
        List<Field> ends = graph.variables().stream().map(rules.layout::firstOf).toList();
        List<Node> edges = size.node().passes(graph.loop());
        if (ends.get(1).loop(0) != graph.loop()) {
            return;
        }
        Map<Long, Long> mergedInto = new HashMap<>();
        Set<Node> merged = new HashSet<>();
        for (Node edge : merges ? edges : List.<Node>of()) {
            long one = survivor(vertex(edge, ends.get(0), first), mergedInto);
            long other = survivor(vertex(edge, ends.get(1), first), mergedInto);
            if (one != other && (isRemoved(one) || isRemoved(other))) {
                mergedInto.put(isRemoved(one) ? one : other, isRemoved(one) ? other : one);
                merged.add(edge);
            }
        }
        List<Node> left = new ArrayList<>();
        Set<List<Long>> pairs = new HashSet<>();
        for (Node edge : edges) {
            long one = survivor(vertex(edge, ends.get(0), first), mergedInto);
            long other = survivor(vertex(edge, ends.get(1), first), mergedInto);
            boolean newLoop = one == other && vertex(edge, ends.get(0), first) != vertex(edge, ends.get(1), first);
            List<Long> pair = graph.is(Constraint.Trait.DIRECTED)
                    ? List.of(one, other)
                    : List.of(Math.min(one, other), Math.max(one, other));
            if (!merged.contains(edge)
                    && !newLoop
                    && !isRemoved(one)
                    && !isRemoved(other)
                    && (pairs.add(pair) || !graph.is(Constraint.Trait.SIMPLE))) {
                left.add(edge);
                change(edge, ends.get(0), Num.of(first + moved(one)));
                change(edge, ends.get(1), Num.of(first + moved(other)));
            }
        }
        kept.put(graph.loop(), left);
        for (Expr.Ref edgeCount : graph.loop().count.all(Expr.Ref.class)) {
            if (!edgeCount.equals(counter)
                    && Linear.offset(graph.loop().count, edgeCount).isPresent()) {
                change(
                        size.node(),
                        rules.layout.firstOf(edgeCount.variable()),
                        graph.loop().hiddenValue(left.size()));
            }
        }
    }

    private static long vertex(Node edge, Field end, long first) {
        return ((Num) requireNonNull(edge.get(end))).toLong() - first;
    }

    private static long survivor(long vertex, Map<Long, Long> mergedInto) {
        long root = vertex;
        while (mergedInto.containsKey(root)) {
            root = requireNonNull(mergedInto.get(root));
        }
        // Pointing the whole way at its end keeps a long path from taking quadratic time.
        for (long on = vertex; on != root; ) {
            on = requireNonNull(mergedInto.put(on, root));
        }
        return root;
    }

    private boolean isRemoved(long vertex) {
        return vertex >= start && vertex < start + length;
    }

    private void change(Node node, Field field, Num value) {
        changed.computeIfAbsent(node, any -> new HashMap<>()).put(field, value);
    }
}
