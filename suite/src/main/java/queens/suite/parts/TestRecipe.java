package queens.suite.parts;

import java.util.Optional;
import queens.suite.Content;

/**
 * How to make the files of a test that a package leaves out.
 *
 * @param generator prints the input, when run with its arguments; empty if the package has the input
 * @param generatorInput the generator's standard input
 * @param answer where the answer comes from
 */
public record TestRecipe(Optional<SetterProgram> generator, Content generatorInput, Answer answer) {
    public enum Answer {
        IN_PACKAGE,
        FROM_SOLUTION,
        /** As in DMOJ. */
        FROM_GENERATORS_STANDARD_ERROR
    }
}
