package queens.problem.queens;

import java.util.Locale;
import java.util.Optional;
import queens.board.Board;
import queens.board.Input;
import queens.board.Picture;
import queens.problem.ProblemInput;
import queens.suite.Content;

/** A board as an input. */
public record BoardInput(Input input) implements ProblemInput {
    static Board boardOf(ProblemInput input) {
        return ((BoardInput) input).input.board();
    }

    @Override
    public Content content() {
        return Content.of(text());
    }

    @Override
    public String text() {
        return input.canonicalText();
    }

    @Override
    public int size() {
        return input.board().size();
    }

    @Override
    public int obstacles() {
        return input.board().blockedCount();
    }

    @Override
    public Object shape() {
        return input.board().representative();
    }

    @Override
    public Optional<String> picture(Locale locale) {
        return Optional.of(Picture.of(input.board()).svg(locale));
    }
}
