package queens.solver.search;

import java.util.stream.LongStream;
import queens.board.Board;

/** Placements packed in a {@code long} each: row r's column is in bits 4r to 4r + 3. */
final class PackedPlacements {
    private PackedPlacements() {}

    static int column(long placement, int row) {
        return (int) (placement >>> (4 * row)) & 15;
    }

    static long[] list(Board board) {
        return within(PlacementSearch.allowedMasks(board), new BatchSearch(board.size()));
    }

    /** Each pair of columns for the first two rows is a task. */
    static long[] list(Board board, int threads, Runnable afterEachTask) {
        int size = board.size();
        long[][] parts = new long[size * size][];
        long[] all = new long
                [(int) Workers.sum(threads, parts.length, () -> {
                    BatchSearch search = new BatchSearch(size);
                    return task -> {
                        int[] allowed = PlacementSearch.allowedMasks(board);
                        allowed[0] &= 1 << (task / size);
                        allowed[1] &= 1 << task % size;
                        parts[task] = within(allowed, search);
                        afterEachTask.run();
                        return parts[task].length;
                    };
                })];
        int at = 0;
        for (long[] part : parts) {
            System.arraycopy(part, 0, all, at, part.length);
            at += part.length;
        }
        return all;
    }

    private static long[] within(int[] allowed, BatchSearch search) {
        LongStream.Builder found = LongStream.builder();
        if (!PlacementSearch.hasEmptyLine(allowed)) {
            search.list(allowed, found);
        }
        return found.build().toArray();
    }
}
