package queens.problem.family;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import queens.board.Board;
import queens.board.Placement;
import queens.problem.queens.CountingProblem;
import queens.solver.Solver;

/**
 * What a search of one board finds.
 *
 * @param placements the first of them in lexicographic order, as many as the problem prints
 */
record Found(long count, List<Placement> placements) {
    private static final int SLOW_SIZE = 11;
    /** A suite asks for its large boards again and again, once for each mistake. */
    private static final Map<Board, Long> LARGE_COUNTS = new ConcurrentHashMap<>();

    static Found on(Board board, int listed) {
        List<Placement> first = new ArrayList<>();
        if (listed > 0) {
            Solver.forEachSolution(
                    CountingProblem.ONE_COLOUR,
                    board,
                    solution -> first.add(solution.black()) && first.size() < listed);
        }
        Function<Board, Long> count = any -> Solver.count(CountingProblem.ONE_COLOUR, board);
        return new Found(
                board.size() < SLOW_SIZE ? count.apply(board) : LARGE_COUNTS.computeIfAbsent(board, count), first);
    }

    static Found among(List<Placement> all, int listed) {
        return new Found(all.size(), all.subList(0, Math.min(listed, all.size())));
    }

    Found withCount(long other) {
        return new Found(other, placements);
    }
}
