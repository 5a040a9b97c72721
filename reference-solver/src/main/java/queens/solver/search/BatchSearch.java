package queens.solver.search;

import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Bitmask search that advances hundreds of partial placements at a time. A depth-first search spends most of its time
 * on branches that the processor guesses wrong. Here each step writes its results regardless, and only moves an index
 * if they are alive. One thread uses one search.
 *
 * <p>A state holds three masks of 20 bits: the columns attacked from the upper left, from the upper right, and from
 * above. Beside it lie the columns still to try in its row and, if placements are wanted, the queens so far.
 */
final class BatchSearch {
    private static final int FIELD = 21;
    private static final long MASK = (1L << 20) - 1;
    private static final long RIGHTWARD = MASK << (2 * FIELD);
    private static final long LEFTWARD = MASK << FIELD;
    private static final long ALL_FIELDS = 1L | 1L << FIELD | 1L << (2 * FIELD);

    private final int capacity;
    private final long[][] states;
    private final int[][] untried;
    private final long[][] queens;
    private int[] rows = new int[0];
    private int[] allowed = new int[0];
    private @Nullable LongConsumer visitor;

    BatchSearch(int size) {
        capacity = size <= 8 ? 64 : 512;
        states = new long[size][capacity];
        untried = new int[size][capacity];
        queens = new long[size][capacity];
    }

    /** Counts the ways to put a queen in each of these rows, within its allowed mask. */
    long count(int[] rows, int[] allowed) {
        this.rows = rows;
        this.allowed = allowed;
        if (rows.length == 0 || allowed[0] == 0) {
            return rows.length == 0 ? 1 : 0;
        }
        states[0][0] = 0;
        queens[0][0] = 0;
        untried[0][0] = allowed[0];
        return search(0, 1);
    }

    /** Visits every placement, {@link PackedPlacements}, in no particular order. */
    void list(int[] allowed, LongConsumer visitor) {
        this.visitor = visitor;
        int[] everyRow = new int[allowed.length];
        Arrays.setAll(everyRow, row -> row);
        count(everyRow, allowed);
        this.visitor = null;
    }

    private long search(int level, int count) {
        if (level == rows.length - 1) {
            return finish(level, count);
        }
        long ways = 0;
        int children = 0;
        for (int alive = count; alive > 0; ) {
            if (children + alive > capacity) {
                ways += search(level + 1, children);
                children = 0;
            }
            long both = visitor == null ? step(level, alive, children) : stepWithQueens(level, alive, children);
            alive = (int) (both >>> 32);
            children = (int) both;
        }
        return children == 0 ? ways : ways + search(level + 1, children);
    }

    /** Tries one column for each state. Returns how many have more to try, and how many children there now are. */
    private long step(int level, int alive, int childrenSoFar) {
        long[] state = states[level];
        int[] free = untried[level];
        long[] childState = states[level + 1];
        int[] childFree = untried[level + 1];
        int distance = rows[level + 1] - rows[level];
        int allowedBelow = allowed[level + 1];
        int kept = 0;
        int children = childrenSoFar;
        for (int i = 0; i < alive; i++) {
            long parent = state[i];
            int choices = free[i];
            int rest = choices & (choices - 1);
            state[kept] = parent;
            free[kept] = rest;
            kept += -rest >>> 31;
            long child = descend(parent | (choices ^ rest) * ALL_FIELDS, distance);
            int below = allowedBelow & ~attacked(child);
            childState[children] = child;
            childFree[children] = below;
            children += -below >>> 31;
        }
        return (long) kept << 32 | children;
    }

    /** The same with the queens carried along, which counting is faster without. */
    private long stepWithQueens(int level, int alive, int childrenSoFar) {
        long[] state = states[level];
        int[] free = untried[level];
        long[] placed = queens[level];
        long[] childState = states[level + 1];
        int[] childFree = untried[level + 1];
        long[] childPlaced = queens[level + 1];
        int allowedBelow = allowed[level + 1];
        int kept = 0;
        int children = childrenSoFar;
        for (int i = 0; i < alive; i++) {
            long parent = state[i];
            long above = placed[i];
            int choices = free[i];
            int rest = choices & (choices - 1);
            state[kept] = parent;
            placed[kept] = above;
            free[kept] = rest;
            kept += -rest >>> 31;
            long child = descend(parent | (choices ^ rest) * ALL_FIELDS, 1);
            int below = allowedBelow & ~attacked(child);
            childState[children] = child;
            childPlaced[children] = above | (long) Integer.numberOfTrailingZeros(choices) << (4 * level);
            childFree[children] = below;
            children += -below >>> 31;
        }
        return (long) kept << 32 | children;
    }

    private static long descend(long state, int distance) {
        return (state & RIGHTWARD) << distance | ((state & LEFTWARD) >>> distance & LEFTWARD) | (state & MASK);
    }

    private static int attacked(long state) {
        return (int) (state | state >>> FIELD | state >>> (2 * FIELD));
    }

    /** Only one column is left for the last row, so each state that got here is one placement. */
    private long finish(int level, int count) {
        for (int i = 0; visitor != null && i < count; i++) {
            visitor.accept(queens[level][i] | (long) Integer.numberOfTrailingZeros(untried[level][i]) << (4 * level));
        }
        return count;
    }
}
