package queens.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import queens.board.Board;
import queens.board.Placement;
import queens.board.Problem;
import queens.board.Rules;
import queens.board.Solution;
import queens.solver.search.Solutions;
import queens.solver.search.Tuning;
import queens.support.Message;
import queens.support.message.InvalidValueException;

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
        Solutions.forEach(1, board, solution -> all.add(solution.black()));
        return all;
    }

    /**
     * Streams the solutions in lexicographic order, black before white, for as long as the visitor returns true.
     * Nothing is listed in advance, so the first comes at once.
     */
    public static void forEachSolution(Problem problem, Board board, Predicate<Solution> visitor) {
        Solutions.forEach(Rules.of(problem).colours(), board, visitor);
    }

    static long count(Problem problem, Board board, int threads, DoubleConsumer progress, Tuning tuning) {
        if (threads < 1) {
            throw new InvalidValueException(Message.of("solver.no-threads"));
        }
        if (board.size() > problem.sizeLimit()) {
            throw new InvalidValueException(Message.of("solver.too-large", problem, problem.sizeLimit()));
        }
        return Solutions.count(Rules.of(problem).colours(), board, threads, progress, tuning);
    }
}
