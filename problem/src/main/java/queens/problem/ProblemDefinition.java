package queens.problem;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import queens.checker.compare.Comparison;
import queens.problem.tools.SetterTools;
import queens.spec.Spec;
import queens.suite.Content;
import queens.suite.parts.ProblemParts;
import queens.support.Message;
import queens.support.RequestException;

/** A problem: a small core, and optional parts. A job asks for the part that it needs, and never which problem this is. */
public interface ProblemDefinition {
    /** Its name for --problem and in files; empty for a setter's own problem. */
    Optional<String> id();

    /** What pages and messages call it. */
    Message title();

    Scale scale();

    /** Reads an input however it was saved. {@code source} names it in errors. */
    ProblemInput readInput(Content saved, String source) throws IOException;

    /** The strict reading of an input. */
    InputCheck validate(byte[] saved, String source, int bound) throws IOException;

    /** Reads an answer however it was saved; empty if no input could have that answer. */
    Optional<Content> readAnswer(Content saved) throws IOException;

    Comparison comparison() throws IOException;

    /** The setter's programs, subtasks and statement. */
    ProblemParts parts();

    /** The same problem with a package's or the command line's checker, subtasks and so on. */
    ProblemDefinition with(ProblemParts parts, SetterTools tools);

    /** Without it, the answer files are all there is to go by. */
    Optional<Answers> answers();

    Optional<InputSource> inputs();

    /** The setter's generators, each by itself. */
    default List<InputSource> generators() {
        return List.of();
    }

    /** What its inputs look like. The file is read when this is first asked. */
    default Optional<Spec> spec() throws IOException {
        return Optional.empty();
    }

    default Optional<Mistakes> mistakes() {
        return Optional.empty();
    }

    default Optional<Boards> boards() {
        return Optional.empty();
    }

    default Optional<Bundle> bundle() {
        return Optional.empty();
    }

    /** Solves an input, or says which option supplies a solution. */
    default Content answer(ProblemInput input) throws IOException {
        return answers()
                .orElseThrow(() -> new RequestException(Message.of("problem.needs-solution")))
                .solve(input);
    }

    /** The source of inputs, or says which option supplies one. */
    default InputSource requireInputs() throws RequestException {
        return inputs().orElseThrow(() -> new RequestException(Message.of("problem.needs-generator")));
    }
}
