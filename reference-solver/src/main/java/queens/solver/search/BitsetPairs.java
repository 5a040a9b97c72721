package queens.solver.search;

import java.util.Arrays;

/**
 * Counts disjoint pairs in a group of up to a few thousand {@link PackedPlacements} placements, 256 comparisons at a time.
 *
 * <p>For a block of 256 placements, each cell gets a set of four words: the placements that use it. The union of the
 * sets of a placement's own cells holds all that it collides with. The unions for two rows are made in advance, which
 * halves the look-ups.
 */
final class BitsetPairs {
    private static final int WORDS = 4;
    private static final int BLOCK = 64 * WORDS;

    private final long[] byCell = new long[16 * 16 * WORDS];
    private final long[] byTwoCells = new long[8 * 256 * WORDS];

    /** Needs at least three rows. */
    long count(long[] group, int from, int to, int rows) {
        long colliding = 0;
        int twos = (rows + 1) / 2;
        for (int start = from; start < to; start += BLOCK) {
            int end = Math.min(to, start + BLOCK);
            index(group, start, end, rows);
            // Within the block each pair is met from both sides, and each placement meets itself.
            colliding += (collisions(group, start, end, twos) - (end - start)) / 2 + collisions(group, end, to, twos);
        }
        return (long) (to - from) * (to - from - 1) / 2 - colliding;
    }

    private void index(long[] group, int start, int end, int rows) {
        long[] cells = byCell;
        Arrays.fill(cells, 0, (rows + 1) / 2 * 2 * 16 * WORDS, 0);
        for (int row = 0; row < rows; row++) {
            mark(group, start, end, row);
        }
        for (int two = 0; 2 * two < rows; two++) {
            for (int upper = 0; upper < 16; upper++) {
                int set = ((2 * two + 1) * 16 + upper) * WORDS;
                unite(
                        2 * two * 16 * WORDS,
                        (two * 16 + upper) * 16 * WORDS,
                        cells[set],
                        cells[set + 1],
                        cells[set + 2],
                        cells[set + 3]);
            }
        }
    }

    /** Neighbours often share a cell, so they take turns at its words, and no write waits for the one before. */
    private void mark(long[] group, int start, int end, int row) {
        long[] cells = byCell;
        int base = row * 16 * WORDS;
        int i = start;
        long bit = 1;
        for (; i + WORDS <= end; i += WORDS, bit <<= 1) {
            cells[base + PackedPlacements.column(group[i], row) * WORDS] |= bit;
            cells[base + PackedPlacements.column(group[i + 1], row) * WORDS + 1] |= bit;
            cells[base + PackedPlacements.column(group[i + 2], row) * WORDS + 2] |= bit;
            cells[base + PackedPlacements.column(group[i + 3], row) * WORDS + 3] |= bit;
        }
        for (int word = 0; i < end; i++, word++) {
            cells[base + PackedPlacements.column(group[i], row) * WORDS + word] |= bit;
        }
    }

    private void unite(int lowerRow, int target, long a, long b, long c, long d) {
        long[] cells = byCell;
        long[] unions = byTwoCells;
        for (int i = 0; i < 16 * WORDS; i += WORDS) {
            unions[target + i] = cells[lowerRow + i] | a;
            unions[target + i + 1] = cells[lowerRow + i + 1] | b;
            unions[target + i + 2] = cells[lowerRow + i + 2] | c;
            unions[target + i + 3] = cells[lowerRow + i + 3] | d;
        }
    }

    private static int set(long placement, int two) {
        return (two * 256 + ((int) (placement >>> (8 * two)) & 255)) * WORDS;
    }

    private long collisions(long[] group, int from, int to, int twos) {
        long[] unions = byTwoCells;
        long collisions = 0;
        for (int i = from; i < to; i++) {
            long placement = group[i];
            int first = set(placement, 0);
            int second = set(placement, 1);
            long a = unions[first] | unions[second];
            long b = unions[first + 1] | unions[second + 1];
            long c = unions[first + 2] | unions[second + 2];
            long d = unions[first + 3] | unions[second + 3];
            // A fixed bound lets the compiler unroll this.
            for (int two = 2; two < 8; two++) {
                if (two >= twos) {
                    break;
                }
                int set = set(placement, two);
                a |= unions[set];
                b |= unions[set + 1];
                c |= unions[set + 2];
                d |= unions[set + 3];
            }
            collisions += Long.bitCount(a) + Long.bitCount(b) + Long.bitCount(c) + Long.bitCount(d);
        }
        return collisions;
    }
}
