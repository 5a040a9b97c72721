package queens.solver.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import queens.board.Board;
import queens.board.Placement;
import queens.board.Solution;

/** Counts or lists the ways to place one or two colours of queens, by the search that suits the board. */
public final class Solutions {
    private Solutions() {}

    /** For a large board, {@code progress} gets the fraction done, from any of the threads. */
    public static long count(int colours, Board board, int threads, DoubleConsumer progress, Tuning tuning) {
        if (board.size() >= tuning.largeFrom()) {
            return colours == 1
                    ? RimCounter.count(board, threads, progress)
                    : DisjointPairs.count(board, threads, tuning, progress);
        }
        long[] all = PackedPlacements.list(board);
        if (colours == 1) {
            return all.length;
        }
        // Setting up a counter's tables costs as much as comparing a hundred placements.
        return 2
                * (all.length <= 4 * tuning.directUpTo()
                        ? PairCounter.directly(all, 0, all.length, board.size())
                        : new PairCounter(tuning).count(all, 0, all.length, board.size(), 0));
    }

    /** Visits the solutions in lexicographic order, black before white, until the visitor returns false. */
    public static void forEach(int colours, Board board, Predicate<Solution> visitor) {
        int[] allowed = PlacementSearch.allowedMasks(board);
        // A row with a single allowed cell leaves no room for white, however many ways black has.
        if (Arrays.stream(allowed).anyMatch(mask -> Integer.bitCount(mask) < colours)) {
            return;
        }
        PlacementSearch.forEach(allowed, blackColumns -> {
            Placement black = placement(blackColumns);
            if (colours == 1) {
                return visitor.test(new Solution(black, Optional.empty()));
            }
            int[] left = new int[allowed.length];
            Arrays.setAll(left, row -> allowed[row] & ~(1 << blackColumns[row]));
            return PlacementSearch.forEach(
                    left, white -> visitor.test(new Solution(black, Optional.of(placement(white)))));
        });
    }

    private static Placement placement(int[] columns) {
        Integer[] boxed = new Integer[columns.length];
        Arrays.setAll(boxed, row -> columns[row]);
        return new Placement(List.of(boxed));
    }
}
