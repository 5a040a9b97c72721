package queens.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import queens.board.Board;
import queens.board.Placement;
import queens.board.Problem;
import queens.board.Solution;

/** The fast solver. Its answers never depend on the number of threads. */
public final class Solver {
    private Solver() {}

    /** Counts on all cores. */
    public static long count(Problem problem, Board board) {
        return count(
                problem,
                board,
                board.size() < Tuning.MEASURED.largeFrom()
                        ? 1
                        : Runtime.getRuntime().availableProcessors(),
                fraction -> {});
    }

    /** Counts on this many threads. For a large board, {@code progress} gets the fraction done, from any of them. */
    public static long count(Problem problem, Board board, int threads, DoubleConsumer progress) {
        return count(problem, board, threads, progress, Tuning.MEASURED);
    }

    /** Every placement of one colour, in lexicographic order. There are millions from n = 15. */
    public static List<Placement> placements(Board board) {
        List<Placement> all = new ArrayList<>();
        forEachSolution(Problem.N_QUEENS, board, solution -> all.add(solution.black()));
        return all;
    }

    /**
     * Streams the solutions in lexicographic order, black before white, for as long as the visitor returns true.
     * Nothing is listed in advance, so the first comes at once.
     */
    public static void forEachSolution(Problem problem, Board board, Predicate<Solution> visitor) {
        int[] allowed = PlacementSearch.allowedMasks(board);
        // A row with a single allowed cell leaves no room for white, however many ways black has.
        if (problem == Problem.TWO_N_QUEENS && Arrays.stream(allowed).anyMatch(mask -> Integer.bitCount(mask) < 2)) {
            return;
        }
        PlacementSearch.forEach(allowed, blackColumns -> {
            Placement black = placement(blackColumns);
            if (problem == Problem.N_QUEENS) {
                return visitor.test(new Solution(black, Optional.empty()));
            }
            int[] left = new int[allowed.length];
            Arrays.setAll(left, row -> allowed[row] & ~(1 << blackColumns[row]));
            return PlacementSearch.forEach(
                    left, white -> visitor.test(new Solution(black, Optional.of(placement(white)))));
        });
    }

    static long count(Problem problem, Board board, int threads, DoubleConsumer progress, Tuning tuning) {
        if (threads < 1 || board.size() > problem.sizeLimit()) {
            throw new IllegalArgumentException(
                    threads < 1 ? "threads must be at least 1" : problem + " is limited to n = " + problem.sizeLimit());
        }
        if (board.size() >= tuning.largeFrom()) {
            return problem == Problem.N_QUEENS
                    ? RimCounter.count(board, threads, progress)
                    : DisjointPairs.count(board, threads, tuning, progress);
        }
        long[] all = Packed.list(board);
        if (problem == Problem.N_QUEENS) {
            return all.length;
        }
        // Setting up a counter's tables costs as much as comparing a hundred placements.
        return 2
                * (all.length <= 4 * tuning.directUpTo()
                        ? PairCounter.directly(all, 0, all.length, board.size())
                        : new PairCounter(tuning).count(all, 0, all.length, board.size(), 0));
    }

    private static Placement placement(int[] columns) {
        Integer[] boxed = new Integer[columns.length];
        Arrays.setAll(boxed, row -> columns[row]);
        return new Placement(List.of(boxed));
    }
}
