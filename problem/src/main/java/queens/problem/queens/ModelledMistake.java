package queens.problem.queens;

import java.util.Optional;
import queens.problem.ProblemInput;
import queens.problem.WrongProgram;
import queens.solver.mistakes.Mistake;
import queens.support.Message;

/** A mistake of the solver's catalogue. */
public record ModelledMistake(Mistake mistake) implements WrongProgram {
    @Override
    public String name() {
        return mistake.name();
    }

    @Override
    public Message description() {
        return mistake.description();
    }

    @Override
    public Optional<String> output(ProblemInput input) {
        return mistake.answer(BoardInput.boardOf(input)).stream()
                .mapToObj(Long::toString)
                .findAny();
    }
}
