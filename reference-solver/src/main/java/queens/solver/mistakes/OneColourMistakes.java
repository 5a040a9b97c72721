package queens.solver.mistakes;

import java.util.List;
import queens.board.Board;
import queens.support.Message;

/** The catalogue for n-queens, whose tests are open boards. */
final class OneColourMistakes {
    static final List<Mistake> ALL = List.of(
            new Mistake("no-column", Message.of("mistake.no-column.single-colour"), Attacks.NO_COLUMN),
            new Mistake("one-diagonal", Attacks.NO_FALLING),
            new Mistake("no-diagonals", Attacks.NO_DIAGONALS),
            new Mistake("near-diagonals", Attacks.NEAR_DIAGONALS),
            new Mistake("first-row-harmless", Attacks.NOT_FROM_FIRST_ROW),
            new Mistake("absolute-diagonal", Attacks.ABSOLUTE_DIAGONAL),
            new Mistake("wrapped-diagonals", Attacks.WRAPPED_DIAGONALS),
            new Mistake(
                    "one-row-short", Message.of("mistake.one-row-short.single-colour"), Colour.stoppingOneRowEarly()),
            new Mistake("first-solution-only", Colour.RIGHT.then(count -> Math.min(count, 1))),
            new Mistake("mirror-drops-middle", Attacks.LEFT_HALF.then(count -> 2 * count)),
            new Mistake(
                    "mirror-doubles-middle",
                    Attacks.LEFT_HALF.plus(Attacks.MIDDLE).then(count -> 2 * count)),
            new Mistake("zero-below-four", Colour.RIGHT.unless(board -> board.size() < 4, 0)),
            new Mistake("always-eight", (board, steps) -> Colour.RIGHT.count(Board.open(8), steps)));

    private OneColourMistakes() {}
}
