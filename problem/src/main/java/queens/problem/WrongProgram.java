package queens.problem;

import java.util.Optional;
import queens.support.Message;

/** A typical mistake, with a model of a program that makes it. */
public interface WrongProgram {
    /** A short name such as {@code one-colour}, the same in every language. */
    String name();

    /** What the program does: "counts one colour only". */
    Message description();

    /** What it prints; empty where the model cannot tell. */
    Optional<String> output(ProblemInput input);

    /** Whether it would pass the time limit on this input. */
    default boolean isTooSlowOn(ProblemInput input) {
        return false;
    }

    /** Empty where the model cannot tell. The answer has no white space at its ends. */
    default Optional<Boolean> isCaughtBy(ProblemInput input, String answer) {
        return isTooSlowOn(input) ? Optional.of(true) : output(input).map(printed -> !printed.equals(answer));
    }
}
