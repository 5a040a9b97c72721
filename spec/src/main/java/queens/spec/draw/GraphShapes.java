package queens.spec.draw;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.spec.draw.Shape.Edges;
import queens.spec.model.Constraint;
import queens.spec.model.Constraint.Trait;
import queens.spec.model.Relation;
import queens.spec.read.Numbering;

/** Draws a graph with the traits that are asked for: a tree of some shape where one is wanted, and then the other edges. */
final class GraphShapes {
    private static final int DEEP_REACH = 5;

    private final Edges shape;
    private final Dice dice;
    private final boolean simple;
    private final boolean directed;
    private final boolean acyclic;
    private final boolean bipartite;
    private final boolean connected;
    private final boolean loops;
    private final List<int[]> edges = new ArrayList<>();
    private final Numbering taken = new Numbering();
    private final List<List<Integer>> sides = List.of(new ArrayList<>(), new ArrayList<>());
    private final BitSet odd = new BitSet();
    private int size;

    /** {@code between} is how the spec compares the two ends, if it does. */
    GraphShapes(Constraint.Graph graph, Optional<Relation.Sign> between, Edges shape, Dice dice) {
        this.shape = shape;
        this.dice = dice;
        simple = graph.is(Trait.SIMPLE);
        // Ends that must be in order are swapped when they are written, so no pair may come both ways.
        directed = graph.is(Trait.DIRECTED);
        acyclic = graph.is(Trait.ACYCLIC)
                || (directed && between.filter(Relation.Sign::isOrder).isPresent());
        bipartite = graph.is(Trait.BIPARTITE);
        connected = graph.is(Trait.CONNECTED);
        loops = !simple
                && !acyclic
                && !bipartite
                && between.filter(sign -> sign != Relation.Sign.AT_MOST).isEmpty();
    }

    /** The parent of a vertex after the first, among this many. */
    static long parent(Edges shape, long vertex, long size, Dice dice) {
        return switch (shape) {
            case PATH, CYCLE -> vertex - 1;
            case STAR -> 0;
            case CATERPILLAR -> (vertex - 1) / 2 * 2;
            case BROOM -> Math.min(vertex - 1, size / 2);
            case BINARY -> (vertex - 1) / 2;
            case LAYERS -> Math.max(0, vertex - 2);
            case DEEP -> Math.max(0, vertex - 1 - dice.below(DEEP_REACH));
            case RANDOM, DISCONNECTED, LOOPS -> (long) (dice.fraction() * vertex);
        };
    }

    /**
     * The edges, on vertices from 0; fewer than wanted if there is no room for them.
     *
     * @param terminals a source and a target, if the input has them. They become the tree's root and its last vertex, since from a
     *     vertex by chance a search would reach little of a directed graph
     */
    List<long[]> draw(long vertices, int count, boolean shuffled, List<Long> terminals) {
        // Only vertices that can have an edge are held.
        size = (int) Math.min(vertices, shape == Edges.LAYERS && !connected ? (count + 1) / 2 + 2 : 2L * count + 2);
        if (size >= (loops ? 1 : 2)) {
            addTree(count);
            addOthers(count);
        }
        List<Long> labels = new ArrayList<>();
        for (int vertex = 0; vertex < size; vertex++) {
            labels.add(vertex == size - 1 ? vertices - 1 : vertex * (vertices / size));
        }
        if (shuffled) {
            dice.shuffle(labels);
            dice.shuffle(edges);
        }
        for (int at = 0; !isShapeless() && at < Math.min(2, terminals.size()); at++) {
            int vertex = at == 0 ? 0 : size - 1;
            Collections.replaceAll(labels, terminals.get(at), labels.get(vertex));
            labels.set(vertex, terminals.get(at));
        }
        List<long[]> labelled = new ArrayList<>();
        for (int[] edge : edges) {
            int first = shuffled && !directed ? dice.below(2) : 0;
            labelled.add(new long[] {labels.get(edge[first]), labels.get(edge[1 - first])});
        }
        return labelled;
    }

    private boolean isShapeless() {
        return shape == Edges.RANDOM || shape == Edges.DISCONNECTED || shape == Edges.LOOPS;
    }

    private void addTree(int count) {
        List<int[]> tree = tree(shape);
        if (bipartite && simple && capacity() < count) {
            tree = tree(Edges.PATH);
        }
        if (isShapeless() && !connected) {
            dice.shuffle(tree);
        }
        if (connected || !isShapeless() || (acyclic && !directed)) {
            tree.stream().limit(count).forEach(edge -> add(edge[0], edge[1]));
        }
        if (shape == Edges.CYCLE && edges.size() < count) {
            add(size - 1, 0);
        }
        for (int vertex = 3; shape == Edges.LAYERS && vertex < size && edges.size() < count; vertex++) {
            add(vertex % 2 == 1 ? vertex - 1 : vertex - 3, vertex);
        }
    }

    /** It also gives each vertex its side, for a bipartite graph. */
    private List<int[]> tree(Edges form) {
        List<int[]> tree = new ArrayList<>();
        odd.clear();
        sides.forEach(List::clear);
        sides.get(0).add(0);
        for (int vertex = 1; vertex < size; vertex++) {
            int parent = (int) parent(form, vertex, size, dice);
            tree.add(new int[] {parent, vertex});
            odd.set(vertex, !odd.get(parent));
            sides.get(odd.get(vertex) ? 1 : 0).add(vertex);
        }
        return tree;
    }

    private void addOthers(int count) {
        if (acyclic && !directed) {
            return;
        }
        if (simple && count > capacity() / 3) {
            List<int[]> pairs = new ArrayList<>();
            for (int from :
                    bipartite ? sides.get(0) : IntStream.range(0, size).boxed().toList()) {
                for (int to : bipartite
                        ? sides.get(1)
                        : IntStream.range(0, from).boxed().toList()) {
                    pairs.addAll(
                            directed && !acyclic
                                    ? List.of(new int[] {from, to}, new int[] {to, from})
                                    : List.of(new int[] {from, to}));
                }
            }
            dice.shuffle(pairs);
            pairs.stream().takeWhile(any -> edges.size() < count).forEach(pair -> add(pair[0], pair[1]));
            return;
        }
        boolean apart = shape == Edges.DISCONNECTED
                && !connected
                && !bipartite
                && size >= 4
                && (!simple || count < capacity() / 8);
        while (edges.size() < count) {
            int from = dice.below(size);
            if (apart) {
                add(from, from % 2 + 2 * dice.below((size + 1 - from % 2) / 2));
            } else if (!addShaped(from)) {
                boolean turned = dice.oneIn(2);
                add(
                        bipartite ? dice.among(sides.get(turned ? 1 : 0)) : from,
                        bipartite ? dice.among(sides.get(turned ? 0 : 1)) : dice.below(size));
            }
        }
    }

    /** Further edges must be no short cuts, if a long path is to stay long. */
    private boolean addShaped(int from) {
        if (shape == Edges.PATH || shape == Edges.CYCLE || shape == Edges.DEEP || shape == Edges.LAYERS) {
            return from > 0
                    && add(
                            from,
                            directed && !acyclic
                                    ? dice.below(from)
                                    : Math.max(0, from - 1 - (simple ? dice.below(2 * DEEP_REACH) : 0)));
        }
        if (shape == Edges.LOOPS && !edges.isEmpty() && dice.oneIn(2)) {
            int[] earlier = dice.among(edges);
            return dice.oneIn(2) ? add(earlier[0], earlier[1]) : add(earlier[1], earlier[0]);
        }
        return shape == Edges.LOOPS && dice.oneIn(3) && add(from, from);
    }

    private boolean add(int one, int other) {
        int from = acyclic ? Math.min(one, other) : one;
        int to = one + other - from;
        long key = directed ? Numbering.pair(from, to) : Numbering.pair(Math.min(from, to), Math.max(from, to));
        if ((from == to && !loops) || (bipartite && odd.get(from) == odd.get(to)) || (simple && taken.has(key))) {
            return false;
        }
        if (simple) {
            taken.numberOf(key);
        }
        return edges.add(new int[] {from, to});
    }

    private long capacity() {
        long pairs = bipartite ? (long) sides.get(0).size() * sides.get(1).size() : (long) size * (size - 1) / 2;
        return directed && !acyclic ? 2 * pairs : pairs;
    }
}
