package queens.problem;

import java.util.Optional;
import queens.solver.mistakes.Mistake;
import queens.support.Message;

/** A typical mistake, with a model of a program that makes it. */
public interface WrongProgram {
    /** A short name such as {@code one-colour}, the same in every language. */
    String name();

    /** What the program does: "counts one colour only". */
    Message description();

    /** What it prints; empty where the model cannot tell. */
    Optional<String> output(ProblemInput input);

    /** The mistake as the Java API gives it. */
    default Optional<Mistake> inApi() {
        return Optional.empty();
    }
}
