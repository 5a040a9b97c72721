package queens.solver.search;

import java.util.Arrays;

/**
 * Counts the unordered pairs in a group of {@link PackedPlacements} placements that differ in each of the first {@code rows}
 * rows. docs/solver.md works through an example. One thread uses one counter.
 *
 * <p>The pairs that differ in rows 0 to r are those that differ in rows 0 to r - 1, less those among them that agree
 * in row r. The second term is the same question about each of the smaller groups that share a column in row r.
 */
final class PairCounter {
    /** This many rows are always left to {@link #byTallies}, whose time is linear. */
    static final int TALLIED_ROWS = 3;

    // Where the tallies for each subset of those rows start, after the 4096 for all three.
    private static final int AB = 4096;
    private static final int BC = AB + 256;
    private static final int AC = BC + 256;
    private static final int A = AC + 256;
    private static final int B = A + 16;
    private static final int C = B + 16;

    private final Tuning tuning;
    private final BitsetPairs bitsets = new BitsetPairs();
    private final long[][] buffers = new long[17][0];
    private final int[][] bounds = new int[17][17];
    private final int[] tallies = new int[C + 16];

    PairCounter(Tuning tuning) {
        this.tuning = tuning;
    }

    long count(long[] group, int from, int to, int rows, int depth) {
        int size = to - from;
        if (size < 2 || rows == 0) {
            return (long) size * (size - 1) / 2;
        }
        if (size <= tuning.directUpTo()) {
            return directly(group, from, to, rows);
        }
        if (rows <= TALLIED_ROWS) {
            return byTallies(group, from, to, rows);
        }
        if (size <= tuning.bitsetsUpTo()) {
            return bitsets.count(group, from, to, rows);
        }
        if (buffers[depth].length < size) {
            buffers[depth] = new long[size + size / 8];
        }
        long[] sorted = buffers[depth];
        int[] ends = bounds[depth];
        long pairs = byTallies(group, from, to, TALLIED_ROWS);
        for (int row = TALLIED_ROWS; row < rows; row++) {
            sortByRow(group, from, to, row, sorted, ends);
            for (int column = 0; column < 16; column++) {
                pairs -= count(sorted, column == 0 ? 0 : ends[column - 1], ends[column], row, depth + 1);
            }
        }
        return pairs;
    }

    /** A counting sort, which leaves in {@code ends[c]} where column c's group ends. */
    private static void sortByRow(long[] group, int from, int to, int row, long[] sorted, int[] ends) {
        Arrays.fill(ends, 0);
        for (int i = from; i < to; i++) {
            ends[PackedPlacements.column(group[i], row) + 1]++;
        }
        for (int column = 1; column < 16; column++) {
            ends[column] += ends[column - 1];
        }
        for (int i = from; i < to; i++) {
            sorted[ends[PackedPlacements.column(group[i], row)]++] = group[i];
        }
    }

    static long directly(long[] group, int from, int to, int rows) {
        long ones = 0x1111111111111111L >>> (4 * (16 - rows));
        long pairs = 0;
        for (int i = from; i < to; i++) {
            for (int j = from; j < i; j++) {
                long differs = group[i] ^ group[j];
                differs |= differs >>> 2;
                pairs += ((differs | differs >>> 1) & ones) == ones ? 1 : 0;
            }
        }
        return pairs;
    }

    /** Inclusion-exclusion over at most three rows: each placement looks up how many before it agree in each subset. */
    private long byTallies(long[] group, int from, int to, int rows) {
        int[] seen = tallies;
        Arrays.fill(seen, 0);

        long first = 0;
        long second = 0;
        long third = 0;
        for (int i = from; i < to; i++) {
            int abc = (int) group[i] & 0xFFF;
            int a = abc & 15;
            int bc = abc >> 4;
            first += seen[A + a]++;
            second += seen[B + (bc & 15)]++ - seen[AB + (abc & 255)]++;
            third += seen[C + (bc >> 4)]++ - seen[BC + bc]++ - seen[AC + ((bc & 0xF0) | a)]++ + seen[abc]++;
        }
        return (long) (to - from) * (to - from - 1) / 2 - first - (rows > 1 ? second : 0) - (rows > 2 ? third : 0);
    }
}
