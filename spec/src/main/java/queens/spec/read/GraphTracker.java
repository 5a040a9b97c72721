package queens.spec.read;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import queens.spec.model.Constraint;
import queens.spec.model.Constraint.Trait;
import queens.spec.model.Num;

/** Holds edges to a graph's traits, with a union-find forest in which each vertex knows whether it has its parent's colour. */
final class GraphTracker implements Tracker {
    private final Constraint.Graph graph;
    private final Values values;
    private final boolean simple;
    private final boolean directed;
    private final boolean acyclic;
    private final boolean bipartite;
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

    GraphTracker(Constraint.Graph graph, Values values) {
        this.graph = graph;
        this.values = values;
        simple = graph.is(Trait.SIMPLE);
        directed = graph.is(Trait.DIRECTED);
        acyclic = graph.is(Trait.ACYCLIC);
        bipartite = graph.is(Trait.BIPARTITE);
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
        int one = root(from);
        int other = root(to);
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
        int[] incoming = new int[vertices.size()];
        int[] firstOut = new int[vertices.size()];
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
        int vertex = vertices.numberOf(
                label.isSmall()
                        ? label.toLong()
                        : Long.MIN_VALUE + hugeVertices.computeIfAbsent(label, any -> hugeVertices.size()));
        if (vertex == parent.length) {
            parent = Arrays.copyOf(parent, 2 * vertex + 2);
            Arrays.fill(parent, vertex, parent.length, -1);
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
