package queens.solver.search;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Symmetry;

/**
 * Counts one colour's placements by first choosing the queens on the rim of the board: one in each outer row and
 * column. Rims that the board's symmetries turn into each other have the same count, so only one of them is searched,
 * and the four queens already standing prune that search from every side.
 */
final class RimCounter {
    private RimCounter() {}

    /** The board needs at least two rows. */
    static long count(Board board, int threads, DoubleConsumer progress) {
        int size = board.size();
        List<Symmetry> symmetries = board.symmetries();
        AtomicInteger done = new AtomicInteger();
        int tasks = size * size * size;
        return Workers.sum(threads, tasks, () -> {
            BatchSearch search = new BatchSearch(size);
            return task -> {
                long ways = 0;
                for (int right = 0; right < size; right++) {
                    Cell[] rim = {
                        new Cell(0, task / size / size),
                        new Cell(size - 1, task / size % size),
                        new Cell(task % size, 0),
                        new Cell(right, size - 1)
                    };
                    int images = isValid(board, rim) ? imagesIfLeast(rim, symmetries, size) : 0;
                    ways += images == 0 ? 0 : images * completions(board, rim, search);
                }
                progress.accept((double) done.incrementAndGet() / tasks);
                return ways;
            };
        });
    }

    /** A corner queen serves two sides, and so appears twice. */
    private static boolean isValid(Board board, Cell[] rim) {
        for (int i = 0; i < rim.length; i++) {
            for (int j = 0; j < i; j++) {
                if (rim[i].attacks(rim[j])) {
                    return false;
                }
            }
            if (!board.isAllowed(rim[i].row(), rim[i].column())) {
                return false;
            }
        }
        return true;
    }

    /** How many different rims this one can be turned into, or 0 if another of them is to be searched instead. */
    private static int imagesIfLeast(Cell[] rim, List<Symmetry> symmetries, int size) {
        int own = key(rim, Symmetry.IDENTITY, size);
        int unchanged = 0;
        for (Symmetry symmetry : symmetries) {
            int image = key(rim, symmetry, size);
            if (image < own) {
                return 0;
            }
            unchanged += image == own ? 1 : 0;
        }
        return symmetries.size() / unchanged;
    }

    /** Where the queen is on each side, five bits a side. Of equal rims, this order picks a quick one to search. */
    private static int key(Cell[] rim, Symmetry symmetry, int size) {
        int key = 0;
        for (Cell queen : rim) {
            Cell moved = symmetry.apply(queen, size);
            key |= moved.column() == 0 ? moved.row() << 15 : 0;
            key |= moved.column() == size - 1 ? (size - 1 - moved.row()) << 10 : 0;
            key |= moved.row() == 0 ? moved.column() << 5 : 0;
            key |= moved.row() == size - 1 ? moved.column() : 0;
        }
        return key;
    }

    /** Searches the rows that have no rim queen. */
    private static long completions(Board board, Cell[] rim, BatchSearch search) {
        int[] rows = new int[board.size()];
        int[] allowed = new int[board.size()];
        int count = 0;
        for (int row = 0; row < board.size(); row++) {
            int free = board.allowedMask(row);
            boolean taken = false;
            for (Cell queen : rim) {
                int bit = 1 << queen.column();
                int distance = Math.abs(queen.row() - row);
                free &= ~(bit | bit << distance | bit >>> distance);
                taken |= distance == 0;
            }
            if (!taken && free == 0) {
                return 0;
            }
            if (!taken) {
                rows[count] = row;
                allowed[count++] = free;
            }
        }
        return search.count(Arrays.copyOf(rows, count), allowed);
    }
}
