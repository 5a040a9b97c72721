package queens.solver.search;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import queens.board.Board;
import queens.board.Symmetry;

/** Counts a large board's 2n-queens solutions, by spreading the first step of {@link PairCounter} over threads. */
final class DisjointPairs {
    private DisjointPairs() {}

    static long count(Board board, int threads, Tuning tuning, DoubleConsumer progress) {
        int size = board.size();
        long[] all = PackedPlacements.list(board, threads, () -> progress.accept(0));
        int tallied = Math.min(size, PairCounter.TALLIED_ROWS);
        // On a board that is its own mirror image, a cell and its mirror cell count alike.
        boolean mirrored = board.transform(Symmetry.MIRROR_LEFT_RIGHT).equals(board);
        int columns = mirrored ? (size + 1) / 2 : size;
        int tasks = (size - tallied) * columns;
        IntUnaryOperator rowOf = task -> size - 1 - task / columns;
        long allWork = IntStream.range(0, tasks)
                .mapToLong(task -> work(rowOf.applyAsInt(task)))
                .sum();
        int[][] onCell = new int[size][16];
        for (int row = tallied; row < size; row++) {
            tally(all, row, onCell[row]);
        }
        AtomicLong workDone = new AtomicLong();
        long agreeing = Workers.sum(threads, tasks, () -> {
            PairCounter counter = new PairCounter(tuning);
            return task -> {
                int row = rowOf.applyAsInt(task);
                int column = task % columns;
                long[] group = through(all, row, column, onCell[row][column]);
                long pairs = counter.count(group, 0, group.length, row, 0);
                progress.accept((double) workDone.addAndGet(work(row)) / allWork);
                return mirrored && 2 * column + 1 != size ? 2 * pairs : pairs;
            };
        });
        return 2 * (new PairCounter(tuning).count(all, 0, all.length, tallied, 0) - agreeing);
    }

    /** A task's time grows with about the cube of the rows that it has left. */
    private static long work(int rows) {
        return (long) rows * rows * rows;
    }

    private static void tally(long[] all, int row, int[] byColumn) {
        for (long placement : all) {
            byColumn[PackedPlacements.column(placement, row)]++;
        }
    }

    /** The placements through a cell, picked without a branch. */
    private static long[] through(long[] all, int row, int column, int count) {
        long[] group = new long[count];
        for (int i = 0, at = 0; at < count; i++) {
            group[at] = all[i];
            at += ((PackedPlacements.column(all[i], row) ^ column) - 1) >>> 31;
        }
        return group;
    }
}
