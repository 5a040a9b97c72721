package queens.suite.parts;

import java.util.Optional;
import queens.suite.Content;

/**
 * How to make the files of a test that a package leaves out.
 *
 * @param generator prints the input, when run with its arguments; empty if the package has the input
 * @param generatorInput the generator's standard input
 * @param answer where the answer comes from
 * @param keepsInput whether the package has the input, so that the generator is run only for the answer
 */
public record TestRecipe(Optional<SetterProgram> generator, Content generatorInput, Answer answer, boolean keepsInput) {
    /** A generator may write this file with .in, and the answer with .ans, instead of printing. BAPCtools' do. */
    public static final String WRITTEN = "testcase";

    public TestRecipe(Optional<SetterProgram> generator, Content generatorInput, Answer answer) {
        this(generator, generatorInput, answer, generator.isEmpty());
    }

    public enum Answer {
        IN_PACKAGE,
        FROM_SOLUTION,
        /** The file that the generator writes, if it writes one. Only an interactor or a checker reads it. */
        WRITTEN_OR_EMPTY,
        /** As in DMOJ. */
        FROM_GENERATORS_STANDARD_ERROR
    }
}
