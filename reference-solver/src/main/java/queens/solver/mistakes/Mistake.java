package queens.solver.mistakes;

import java.util.List;
import java.util.OptionalLong;
import queens.board.Board;
import queens.board.Problem;
import queens.support.Message;
import queens.support.message.Messages;

/** A typical mistake, with a model that says what a program that makes it would print. */
public final class Mistake {
    /** Models run only up to this n, which lets a set of cells fit in one {@code long}. */
    public static final int MAX_SIZE = 8;

    private final String name;
    private final String sentence;
    private final Model model;

    Mistake(String name, String sentence, Model model) {
        this.name = name;
        this.sentence = sentence;
        this.model = model;
    }

    /** The mistakes known for a problem, the commonest first. */
    public static List<Mistake> catalogue(Problem problem) {
        return problem == Problem.TWO_N_QUEENS ? TwoColourMistakes.ALL : OneColourMistakes.ALL;
    }

    /** A short name such as {@code one-colour}. */
    public String name() {
        return name;
    }

    /** What the program does, worded to follow "it": "counts one colour only". */
    public String sentence() {
        return sentence;
    }

    /** {@link #sentence} in any language. */
    public Message description() {
        return Messages.text(sentence);
    }

    /** What such a program prints; empty (unknown) past {@link #MAX_SIZE} or the step budget. */
    public OptionalLong answer(Board board) {
        try {
            return board.size() > MAX_SIZE ? OptionalLong.empty() : OptionalLong.of(model.count(board, new Steps()));
        } catch (Steps.Exhausted e) {
            return OptionalLong.empty();
        }
    }

    /** Whether the model is known to give something other than the right answer. */
    public boolean isCaughtBy(Board board, long rightAnswer) {
        return answer(board).orElse(rightAnswer) != rightAnswer;
    }

    @Override
    public String toString() {
        return name;
    }
}
