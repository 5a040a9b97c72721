package queens.problem;

import java.util.Optional;
import queens.board.Board;
import queens.board.Problem;

/** The part of a problem whose inputs are chessboards. */
public interface Boards {
    /** The board of an input that is one board and nothing else. */
    Optional<Board> boardOf(ProblemInput input);

    /** The input that asks about one board, if the problem can say that. */
    Optional<ProblemInput> inputFor(Board board);

    /** What the solver counts, if every input is one board and its answer is that count. */
    default Optional<Problem> counted() {
        return Optional.empty();
    }

    /** The contest problem whose solutions are those of one of these boards. */
    Problem solvedAs();
}
