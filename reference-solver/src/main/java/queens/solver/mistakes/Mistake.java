package queens.solver.mistakes;

import java.util.List;
import java.util.OptionalLong;
import queens.board.Board;
import queens.board.Problem;
import queens.board.Rules;
import queens.support.Message;

/** A typical mistake, with a model that says what a program that makes it would print. */
public final class Mistake {
    /** Models run only up to this n, which lets a set of cells fit in one {@code long}. */
    public static final int MAX_SIZE = 8;

    private final String name;
    private final Message description;
    private final Model model;

    Mistake(String name, Model model) {
        this(name, Message.of("mistake." + name), model);
    }

    /** For a name that both catalogues have, with different words. */
    Mistake(String name, Message description, Model model) {
        this.name = name;
        this.description = description;
        this.model = model;
    }

    /** The mistakes known for a problem, the commonest first. */
    public static List<Mistake> catalogue(Problem problem) {
        return Rules.of(problem).colours() == 2 ? TwoColourMistakes.ALL : OneColourMistakes.ALL;
    }

    /** A short name such as {@code one-colour}. */
    public String name() {
        return name;
    }

    /** What the program does, worded to follow "it": "counts one colour only". */
    public Message description() {
        return description;
    }

    /** What such a program prints; empty (unknown) past {@link #MAX_SIZE} or the step budget. */
    public OptionalLong answer(Board board) {
        try {
            return board.size() > MAX_SIZE
                    ? OptionalLong.empty()
                    : OptionalLong.of(model.count(board, new StepBudget()));
        } catch (StepBudget.Exhausted e) {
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
