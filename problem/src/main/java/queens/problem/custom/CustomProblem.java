package queens.problem.custom;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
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
import queens.spec.Inputs;
import queens.spec.Spec;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.EditorMarks;
import queens.support.text.Excerpt;
import queens.support.text.TestText;

/** A setter's own problem: whatever of its programs and statement the package or the command line has. */
public final class CustomProblem implements ProblemDefinition {
    private static final int LARGEST_SIZE = 100;
    private static final int ICPC_VALID = 42;

    private final ProblemParts parts;
    private final SetterTools tools;
    private @Nullable Comparison comparison;
    private @Nullable Spec spec;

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

    /** Without a spec or a validator every input is valid. If {@code source} names a test, its group's constraints hold too. */
    @Override
    public InputCheck validate(byte[] saved, String source, int bound) throws IOException {
        Inputs.Reading reading = new Inputs.Reading(Optional.of(saved), Messages.NONE);
        if (spec().isPresent()) {
            List<Inputs> subtasks = spec().get().subtasks();
            int group = parts.specSubtaskOf(source).orElse(subtasks.size());
            reading = (group < subtasks.size()
                            ? subtasks.get(group)
                            : spec().get().inputs())
                    .read(saved, source);
        }
        Optional<Message> rejection = reading.tidy().isEmpty()
                ? Optional.of(reading.fault())
                : rejection(reading.tidy().get(), source);
        if (rejection.isPresent()) {
            return new InputCheck(Optional.empty(), rejection.get());
        }
        return new InputCheck(
                Optional.of(readInput(tools.spool.keep(reading.tidy().orElseThrow()), source)), reading.fault());
    }

    /** What the first of the setter's validators to reject an input says. */
    Optional<Message> rejection(byte[] input, String source) throws IOException {
        for (SetterProgram validator : parts.validators()) {
            HelperResult run = tools.run(
                    validator, parts.validatorArguments(validator, source), EditorMarks.removedFrom(input), Map.of());
            // A failed assert is a usual way to reject an input. Any other signal or limit is the validator's own
            // failure.
            if (run.stopped().isPresent() && !run.aborted()) {
                throw new JudgeException(Message.of("support.about", source, SetterTools.failure(validator, run)));
            }
            if (run.exitStatus() != 0 && run.exitStatus() != ICPC_VALID) {
                return Optional.of(
                        Message.of("problem.rejected", source, Excerpt.name(validator.name()), complaint(run)));
            }
        }
        return Optional.empty();
    }

    @Override
    public synchronized Optional<Spec> spec() throws IOException {
        if (spec == null && parts.spec().isPresent()) {
            spec = specIn(parts.spec().get());
        }
        return Optional.ofNullable(spec);
    }

    static Spec specIn(FileTree.Entry file) throws IOException {
        return Spec.parse(
                file.size() > Spec.MAX_BYTES
                        ? new byte[Spec.MAX_BYTES + 1]
                        : file.content().read(),
                file.name());
    }

    @Override
    public Optional<Answers> answers() {
        return parts.solution().map(solution -> new SolutionRuns(solution, parts, tools));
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
        List<InputSource> all = Lists.concat(
                parts.spec().<InputSource>map(any -> new SpecInputs(this, tools, OptionalInt.empty())).stream()
                        .toList(),
                generators());
        return all.size() > 1
                ? Optional.of(new CombinedInputs(all))
                : all.stream().findFirst();
    }

    @Override
    public List<InputSource> generators() {
        return parts.generators().stream()
                .<InputSource>map(generator -> new GeneratedInputs(generator, this, tools))
                .toList();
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
