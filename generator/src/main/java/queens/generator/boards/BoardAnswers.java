package queens.generator.boards;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongFunction;
import queens.board.Board;
import queens.board.Problem;
import queens.solver.Backtracking;
import queens.solver.Solver;
import queens.suite.Content;

/** The answers that get written to a suite. */
public final class BoardAnswers {
    private static final int ORACLE_SIZE = 9;
    private static final int SMALL_SIZE = 12;

    private BoardAnswers() {}

    /** The solver's count, which the oracle must confirm wherever it is quick enough. */
    public static long confirmed(Problem problem, Board board) {
        long answer = Solver.count(problem, board);
        if (board.size() <= ORACLE_SIZE && Backtracking.count(problem, board) != answer) {
            throw new IllegalStateException("the solver and the oracle disagree on this board:\n" + board);
        }
        return answer;
    }

    /** Small boards are solved side by side. A large one uses every core and much memory by itself. */
    public static Map<Board, Long> ofAll(List<Board> boards, ToLongFunction<Board> solve) {
        Map<Board, Long> answers = new ConcurrentHashMap<>();
        Set<Board> distinct = new HashSet<>(boards);
        distinct.parallelStream()
                .filter(board -> board.size() <= SMALL_SIZE)
                .forEach(board -> answers.put(board, solve.applyAsLong(board)));
        distinct.forEach(board -> answers.computeIfAbsent(board, solve::applyAsLong));
        return answers;
    }

    public static Content file(long answer) {
        return Content.of(answer + "\n");
    }
}
