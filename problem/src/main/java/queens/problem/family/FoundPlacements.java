package queens.problem.family;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import queens.board.Board;
import queens.board.Placement;
import queens.board.Problem;
import queens.solver.Solver;

/**
 * What a search of one board finds.
 *
 * @param placements the first of them in lexicographic order, as many as the problem prints
 */
record FoundPlacements(long count, List<Placement> placements) {
    private static final int SLOW_SIZE = 11;
    /** A suite asks for its large boards again and again, once for each mistake. */
    private static final Map<Board, Long> LARGE_COUNTS = new ConcurrentHashMap<>();

    static FoundPlacements on(Board board, int listed) {
        List<Placement> first = new ArrayList<>();
        if (listed > 0) {
            Solver.forEachSolution(
                    Problem.N_QUEENS, board, solution -> first.add(solution.black()) && first.size() < listed);
        }
        Function<Board, Long> count = any -> Solver.count(Problem.N_QUEENS, board);
        return new FoundPlacements(
                board.size() < SLOW_SIZE ? count.apply(board) : LARGE_COUNTS.computeIfAbsent(board, count), first);
    }

    static FoundPlacements among(List<Placement> all, int listed) {
        return new FoundPlacements(all.size(), all.subList(0, Math.min(listed, all.size())));
    }

    FoundPlacements withCount(long other) {
        return new FoundPlacements(other, placements);
    }
}
