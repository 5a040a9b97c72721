package queens.solver.mistakes;

import java.util.List;
import queens.board.Board;

/** The catalogue for n-queens, whose tests are open boards. */
final class OneColourMistakes {
    static final List<Mistake> ALL = List.of(
            new Mistake("no-column", "lets two queens share a column", Attacks.NO_COLUMN),
            new Mistake("one-diagonal", "checks only one of the two diagonal directions", Attacks.NO_FALLING),
            new Mistake("no-diagonals", "never checks the diagonals", Attacks.NO_DIAGONALS),
            new Mistake(
                    "near-diagonals", "checks the diagonals only against the row just above", Attacks.NEAR_DIAGONALS),
            new Mistake(
                    "first-row-harmless",
                    "never checks against the queen in the first row",
                    Attacks.NOT_FROM_FIRST_ROW),
            new Mistake(
                    "absolute-diagonal",
                    "numbers a diagonal by |row - column|, which joins two diagonals",
                    Attacks.ABSOLUTE_DIAGONAL),
            new Mistake(
                    "wrapped-diagonals",
                    "numbers the diagonals modulo n, so they wrap around the board",
                    Attacks.WRAPPED_DIAGONALS),
            new Mistake(
                    "one-row-short",
                    "counts a solution before the last row has its queen",
                    Colour.stoppingOneRowEarly()),
            new Mistake(
                    "first-solution-only",
                    "stops at the first solution",
                    Colour.RIGHT.then(count -> Math.min(count, 1))),
            new Mistake(
                    "mirror-drops-middle",
                    "doubles half of the first row and forgets the middle column of an odd n",
                    Attacks.LEFT_HALF.then(count -> 2 * count)),
            new Mistake(
                    "mirror-doubles-middle",
                    "doubles half of the first row, the middle column of an odd n included",
                    Attacks.LEFT_HALF.plus(Attacks.MIDDLE).then(count -> 2 * count)),
            new Mistake(
                    "zero-below-four",
                    "prints 0 for every n below 4, though n = 1 has a solution",
                    Colour.RIGHT.unless(board -> board.size() < 4, 0)),
            new Mistake(
                    "always-eight",
                    "solves n = 8 whatever n it is given",
                    (board, steps) -> Colour.RIGHT.count(Board.open(8), steps)));

    private OneColourMistakes() {}
}
