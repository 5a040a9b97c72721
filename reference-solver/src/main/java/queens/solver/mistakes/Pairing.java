package queens.solver.mistakes;

import java.util.function.IntToLongFunction;
import java.util.function.UnaryOperator;
import queens.board.Board;

/** A program that places black, then white, and counts the pairs that it takes to fit together. */
record Pairing(Colour black, Colour white, IntToLongFunction shareable, UnaryOperator<long[]> blacksTried)
        implements Model {
    static final Pairing RIGHT = both(Colour.RIGHT);

    static Pairing both(Colour colour) {
        return new Pairing(colour, colour, size -> 0, UnaryOperator.identity());
    }

    /** Which colour has the flaw makes no difference to the count. */
    static Pairing oneOf(Colour flawed) {
        return new Pairing(flawed, Colour.RIGHT, size -> 0, UnaryOperator.identity());
    }

    /** Takes, for each size, the cells that the program lets both colours use at once. */
    static Pairing sharing(IntToLongFunction shareable) {
        return new Pairing(Colour.RIGHT, Colour.RIGHT, shareable, UnaryOperator.identity());
    }

    static Pairing trying(UnaryOperator<long[]> blacks) {
        return new Pairing(Colour.RIGHT, Colour.RIGHT, size -> 0, blacks);
    }

    @Override
    public long count(Board board, StepBudget steps) {
        long[] all = black.placements(board, steps);
        long[] whites = white.equals(black) ? all : white.placements(board, steps);
        long[] blacks = blacksTried.apply(all);
        steps.spend((long) blacks.length * whites.length);
        long pairs = 0;
        for (long first : blacks) {
            long taken = first & ~shareable.applyAsLong(board.size());
            for (long second : whites) {
                pairs += (taken & second) == 0 ? 1 : 0;
            }
        }
        return pairs;
    }
}
