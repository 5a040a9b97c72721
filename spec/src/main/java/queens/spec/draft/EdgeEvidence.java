package queens.spec.draft;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;

/** What held whenever a list's first two columns were taken as the edges of a graph. */
final class EdgeEvidence {
    private static final int MAX_VERTEX = 5_000_000;

    private final Observed from;
    private final Observed to;
    private boolean simple = true;
    private boolean acyclic = true;

    /** For each earlier value, whether the edges failed to join that many vertices. */
    private final boolean[] apart;

    /** For each earlier value: the loops and repeats, and the lone vertices, that random edges on so many vertices would have. */
    private final double[] expectedRepeats;

    private final double[] expectedLone;

    /** A graph's kind, as in "simple graph", and its vertices. */
    record Graph(String kind, Observed vertices, int first) {}

    EdgeEvidence(Observed from, Observed to) {
        this.from = from;
        this.to = to;
        apart = new boolean[from.earlier.size()];
        expectedRepeats = new double[apart.length];
        expectedLone = new double[apart.length];
    }

    void add(long[] starts, long[] ends, long[] earlierValues) {
        LongSummaryStatistics labels =
                LongStream.concat(Arrays.stream(starts), Arrays.stream(ends)).summaryStatistics();
        if (labels.getMin() < 0 || labels.getMax() > MAX_VERTEX) {
            simple = false;
            Arrays.fill(apart, true);
            return;
        }
        Map<Long, Long> parents = new HashMap<>();
        Set<Long> edges = new HashSet<>();
        for (int at = 0; at < starts.length; at++) {
            simple = simple
                    && starts[at] != ends[at]
                    && edges.add(Math.min(starts[at], ends[at]) * (MAX_VERTEX + 1) + Math.max(starts[at], ends[at]));
            long one = root(parents, starts[at]);
            long other = root(parents, ends[at]);
            if (one != other) {
                parents.put(one, other);
            }
        }
        acyclic &= parents.size() == starts.length;
        for (int slot = 0; slot < apart.length; slot++) {
            apart[slot] |= parents.size() != earlierValues[slot] - 1;
            if (earlierValues[slot] > 1) {
                double density = (double) starts.length / earlierValues[slot];
                expectedRepeats[slot] += density + density * density;
                expectedLone[slot] += earlierValues[slot] * Math.exp(-2 * density);
            }
        }
    }

    private static long root(Map<Long, Long> parents, long start) {
        long vertex = start;
        while (parents.containsKey(vertex)) {
            long parent = parents.get(vertex);
            long grandparent = parents.getOrDefault(parent, parent);
            parents.put(vertex, grandparent);
            vertex = grandparent;
        }
        return vertex;
    }

    /** {@code lines} counts the edges. That there are n - 1 of them is evidence for a tree by itself. */
    Optional<Graph> graph(Tally lines) {
        if (!from.isPlainNumber() || !to.isPlainNumber()) {
            return Optional.empty();
        }
        int first = from.least().min(to.least()).signum();
        for (int slot = 0; slot < apart.length; slot++) {
            Observed vertices = from.earlier.get(slot);
            long excess = Math.max(from.excessOver(vertices), to.excessOver(vertices));
            if (!vertices.isPlainNumber() || excess != first - 1) {
                continue;
            }
            boolean connected = !apart[slot] && isEnough(expectedLone[slot]);
            if (!apart[slot] && acyclic && (connected || (lines.plus() == -1 && from.seen() >= 3))) {
                return Optional.of(new Graph("tree", vertices, first));
            }
            String traits =
                    (simple && isEnough(expectedRepeats[slot]) ? "simple " : "") + (connected ? "connected " : "");
            if (!traits.isEmpty()) {
                return Optional.of(new Graph(traits + "graph", vertices, first));
            }
        }
        return Optional.empty();
    }

    private static boolean isEnough(double expectedAndAbsent) {
        return RunEvidence.BITS_PER_NAT * expectedAndAbsent >= RunEvidence.ENOUGH_BITS;
    }
}
