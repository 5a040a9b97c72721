package queens.solver.mistakes;

import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import queens.board.Board;

/** What some program, right or wrong, prints for a board. */
@FunctionalInterface
interface Model {
    long count(Board board, StepBudget steps);

    /** This model with its result changed before it is printed. */
    default Model then(LongUnaryOperator change) {
        return (board, steps) -> change.applyAsLong(count(board, steps));
    }

    /** This model with a shortcut that prints a fixed answer for some boards. */
    default Model unless(Predicate<Board> shortcut, long answer) {
        return (board, steps) -> shortcut.test(board) ? answer : count(board, steps);
    }

    default Model plus(Model other) {
        return (board, steps) -> count(board, steps) + other.count(board, steps);
    }
}
