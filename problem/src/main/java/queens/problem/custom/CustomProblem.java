package queens.problem.custom;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import queens.checker.JudgeException;
import queens.checker.compare.Comparison;
import queens.checker.run.HelperResult;
import queens.problem.Answers;
import queens.problem.InputCheck;
import queens.problem.InputSource;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.Scale;
import queens.problem.checkers.Checkers;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.support.text.TestText;

/** A setter's own problem: whatever of its programs and statement the package or the command line has. */
public final class CustomProblem implements ProblemDefinition {
    private static final int LARGEST_SIZE = 100;
    private static final int ICPC_VALID = 42;

    private final ProblemParts parts;
    private final SetterTools tools;
    private @Nullable Comparison comparison;

    public CustomProblem(ProblemParts parts, SetterTools tools) {
        this.parts = parts;
        this.tools = tools;
    }

    @Override
    public ProblemDefinition with(ProblemParts others, SetterTools theirTools) {
        return new CustomProblem(others, theirTools);
    }

    @Override
    public ProblemParts parts() {
        return parts;
    }

    @Override
    public Optional<String> id() {
        return Optional.empty();
    }

    @Override
    public Message title() {
        return parts.title().isEmpty()
                ? Message.of("problem.another")
                : Messages.text(Excerpt.line(parts.title(), 200));
    }

    @Override
    public Scale scale() {
        return new Scale(1, LARGEST_SIZE, LARGEST_SIZE, Limits.DEFAULT);
    }

    @Override
    public ProblemInput readInput(Content saved, String source) {
        return new FileInput(saved, 0, source, "");
    }

    @Override
    public Optional<Content> readAnswer(Content saved) {
        return Optional.of(saved);
    }

    /** Without a validator every input is valid. If {@code source} is a test's name, its group's arguments are passed. */
    @Override
    public InputCheck validate(byte[] saved, String source, int bound) throws IOException {
        Content content = () -> saved;
        for (SetterProgram validator : parts.validators()) {
            HelperResult run = tools.run(
                    validator, parts.validatorArguments(validator, source), content.withoutEditorMarks(), Map.of());
            // A failed assert is a usual way to reject an input. Any other signal or limit is the validator's own
            // failure.
            if (run.stopped().isPresent() && !run.aborted()) {
                throw new JudgeException(Message.of("support.about", source, SetterTools.failure(validator, run)));
            }
            if (run.exitStatus() != 0 && run.exitStatus() != ICPC_VALID) {
                return new InputCheck(
                        Optional.empty(),
                        Message.of("problem.rejected", source, Excerpt.name(validator.name()), complaint(run)));
            }
        }
        return new InputCheck(Optional.of(readInput(tools.spool.keep(saved), source)), Messages.NONE);
    }

    @Override
    public Optional<Answers> answers() {
        return parts.solution().map(solution -> input -> {
            HelperResult run = tools.require(
                    solution, List.of(), input.content().withoutEditorMarks(), Messages.text(input.toString()));
            return tools.spool.keep(((Content) run::output).withoutEditorMarks());
        });
    }

    @Override
    public synchronized Comparison comparison() throws IOException {
        if (comparison == null) {
            comparison = Checkers.of(parts, tools);
        }
        return comparison;
    }

    @Override
    public Optional<InputSource> inputs() {
        return parts.generator().map(generator -> new GeneratedInputs(generator, this, tools));
    }

    /** The last line that it wrote, which is where a stack trace has its reason. */
    private static Message complaint(HelperResult run) {
        String said = run.errors().isBlank() ? TestText.of(run.output()) : run.errors();
        return said.lines()
                .filter(line -> !line.isBlank())
                .reduce((earlier, later) -> later)
                .map(line -> Messages.text(Excerpt.line(line, 200)))
                .orElse(run.ending());
    }
}
