package queens.spec.read;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import queens.spec.bounds.Extent;
import queens.spec.model.Constraint;
import queens.spec.model.Constraint.Trait;
import queens.spec.model.Num;
import queens.spec.model.Range;

/** Holds edges to a graph's traits, with a union-find forest in which each vertex knows whether it has its parent's colour. */
final class GraphTracker implements Tracker {
    private final Constraint.Graph graph;
    private final Values values;
    private final boolean simple;
    private final boolean directed;
    private final boolean acyclic;
    private final boolean bipartite;
    private final boolean hasForest;
    private final boolean byLabel;
    private final long lowest;
    private final Numbering vertices = new Numbering();
    private final Map<Num, Integer> hugeVertices = new HashMap<>();
    private final Numbering edges = new Numbering();

    /** For a directed graph with no cycle, the two ends of each edge. */
    private final IntStream.Builder arrows = IntStream.builder();

    /** A root has minus the size of its tree. */
    private int[] parent = {};

    private final BitSet flipped = new BitSet();
    private long unions;
    private int from;
    private int to;

    GraphTracker(Constraint.Graph graph, Values values, Range labels) {
        this.graph = graph;
        this.values = values;
        simple = graph.is(Trait.SIMPLE);
        directed = graph.is(Trait.DIRECTED);
        acyclic = graph.is(Trait.ACYCLIC);
        bipartite = graph.is(Trait.BIPARTITE);
        hasForest = acyclic || bipartite || graph.is(Trait.CONNECTED);
        // A connected graph has no more vertices than edges, so arrays can be indexed by their labels.
        byLabel = (!hasForest || graph.is(Trait.CONNECTED))
                && labels.low().isSmall()
                && labels.high().isSmall()
                && labels.span().toLong() < (hasForest ? Extent.MAX_BYTES : Integer.MAX_VALUE);
        lowest = labels.low().toLong();
    }

    @Override
    public boolean allows() {
        from = vertex(0);
        to = vertex(1);
        if ((from == to && (simple || acyclic)) || (simple && edges.has(key()))) {
            return false;
        }
        return !(bipartite || (acyclic && !directed))
                || root(from) != root(to)
                || (!(acyclic && !directed) && colour(from) != colour(to));
    }

    /** Adds the edge that was last allowed. */
    @Override
    public void add() {
        if (simple) {
            edges.numberOf(key());
        }
        if (acyclic && directed) {
            arrows.add(from).add(to);
        }
        int one = hasForest ? root(from) : 0;
        int other = hasForest ? root(to) : 0;
        if (one != other) {
            int larger = parent[one] <= parent[other] ? one : other;
            int smaller = one + other - larger;
            if (bipartite && colour(from) == colour(to)) {
                flipped.set(smaller);
            }
            parent[larger] += parent[smaller];
            parent[smaller] = larger;
            unions++;
        }
    }

    @Override
    public boolean isMet() {
        return (!graph.is(Trait.CONNECTED)
                        || unions >= values.here(graph.size()).toLong() - 1)
                && (!acyclic || !directed || hasOrder());
    }

    /** Kahn's method: a vertex that no edge leads to is taken away, until none is left or a cycle is. */
    private boolean hasOrder() {
        int[] ends = arrows.build().toArray();
        int[] incoming = new int[parent.length];
        int[] firstOut = new int[parent.length];
        int[] nextOut = new int[ends.length / 2];
        Arrays.fill(firstOut, -1);
        for (int edge = 0; edge < nextOut.length; edge++) {
            nextOut[edge] = firstOut[ends[2 * edge]];
            firstOut[ends[2 * edge]] = edge;
            incoming[ends[2 * edge + 1]]++;
        }
        int[] free = IntStream.range(0, incoming.length)
                .filter(vertex -> incoming[vertex] == 0)
                .toArray();
        int found = free.length;
        free = Arrays.copyOf(free, incoming.length);
        for (int done = 0; done < found; done++) {
            for (int edge = firstOut[free[done]]; edge >= 0; edge = nextOut[edge]) {
                if (--incoming[ends[2 * edge + 1]] == 0) {
                    free[found++] = ends[2 * edge + 1];
                }
            }
        }
        return found == incoming.length;
    }

    private int vertex(int end) {
        Num label = (Num) requireNonNull(values.here(graph.variables().get(end)));
        // A small number never has the lowest values of a long, which the others get.
        long key = label.isSmall()
                ? label.toLong()
                : Long.MIN_VALUE + hugeVertices.computeIfAbsent(label, any -> hugeVertices.size());
        int vertex = byLabel ? (int) (key - lowest) : vertices.numberOf(key);
        int known = parent.length;
        if (hasForest && vertex >= known) {
            parent = Arrays.copyOf(parent, Math.max(2 * known, vertex + 1));
            Arrays.fill(parent, known, parent.length, -1);
        }
        return vertex;
    }

    private long key() {
        return directed ? Numbering.pair(from, to) : Numbering.pair(Math.min(from, to), Math.max(from, to));
    }

    private int root(int vertex) {
        return parent[vertex] < 0 ? vertex : root(parent[vertex]);
    }

    private boolean colour(int vertex) {
        return parent[vertex] >= 0 && flipped.get(vertex) != colour(parent[vertex]);
    }
}
