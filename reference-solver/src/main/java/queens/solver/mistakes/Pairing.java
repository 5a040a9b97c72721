package queens.solver.mistakes;

import java.util.function.UnaryOperator;
import queens.board.Board;

/** A program that places black, then white, and counts the pairs that it takes to fit together. */
record Pairing(Colour black, Colour white, Fit fit, UnaryOperator<long[]> blacksTried) implements Model {
    static final Fit DISJOINT = (black, white, n) -> (black & white) == 0;
    static final Pairing RIGHT = both(Colour.RIGHT);

    interface Fit {
        boolean test(long black, long white, int size);
    }

    static Pairing both(Colour colour) {
        return new Pairing(colour, colour, DISJOINT, UnaryOperator.identity());
    }

    /** Which colour has the flaw makes no difference to the count. */
    static Pairing oneOf(Colour flawed) {
        return new Pairing(flawed, Colour.RIGHT, DISJOINT, UnaryOperator.identity());
    }

    static Pairing fitting(Fit fit) {
        return new Pairing(Colour.RIGHT, Colour.RIGHT, fit, UnaryOperator.identity());
    }

    static Pairing trying(UnaryOperator<long[]> blacks) {
        return new Pairing(Colour.RIGHT, Colour.RIGHT, DISJOINT, blacks);
    }

    @Override
    public long count(Board board, Steps steps) {
        long[] all = black.placements(board, steps);
        long[] whites = white.equals(black) ? all : white.placements(board, steps);
        long[] blacks = blacksTried.apply(all);
        steps.spend((long) blacks.length * whites.length);
        long pairs = 0;
        for (long first : blacks) {
            for (long second : whites) {
                pairs += fit.test(first, second, board.size()) ? 1 : 0;
            }
        }
        return pairs;
    }
}
