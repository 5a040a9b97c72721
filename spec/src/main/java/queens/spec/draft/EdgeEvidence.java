package queens.spec.draft;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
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
        long[] edges = new long[starts.length];
        Arrays.setAll(edges, at -> Math.min(starts[at], ends[at]) * (MAX_VERTEX + 1) + Math.max(starts[at], ends[at]));
        Arrays.sort(edges);
        // More labels than this cannot all be joined, and a small case should not pay for a large array.
        int[] parents = IntStream.rangeClosed(
                        0, labels.getMax() <= starts.length + 1 ? (int) Math.max(0, labels.getMax()) : -1)
                .toArray();
        int joins = 0;
        for (int at = 0; at < starts.length; at++) {
            simple &= starts[at] != ends[at] && (at == 0 || edges[at] != edges[at - 1]);
            if (parents.length > 0) {
                int one = root(parents, (int) starts[at]);
                int other = root(parents, (int) ends[at]);
                parents[one] = other;
                joins += one == other ? 0 : 1;
            }
        }
        acyclic &= joins == starts.length;
        for (int slot = 0; slot < apart.length; slot++) {
            apart[slot] |= joins != earlierValues[slot] - 1;
            if (earlierValues[slot] > 1) {
                double density = (double) starts.length / earlierValues[slot];
                expectedRepeats[slot] += density + density * density;
                expectedLone[slot] += earlierValues[slot] * Math.exp(-2 * density);
            }
        }
    }

    private static int root(int[] parents, int start) {
        int vertex = start;
        while (parents[vertex] != vertex) {
            parents[vertex] = parents[parents[vertex]];
            vertex = parents[vertex];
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
