package queens.checker.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import queens.checker.Language;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compile.BuiltProgram;
import queens.checker.compile.Compilers;
import queens.checker.project.Source;
import queens.checker.project.SourceSet;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.RunLimits;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.tasks.Memo;

/**
 * Tells a broken toolchain from a broken submission, by building and running the language's own hello program. If that
 * fails too, the contestant is not to blame. Nothing that a program prints can fake this.
 */
public final class ToolchainCheck {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Compilers compilers;
    private final ProgramRunner runner;
    private final Memo<List<Object>, Optional<Message>> faults = new Memo<>();

    public ToolchainCheck(Compilers compilers, ProgramRunner runner) {
        this.compilers = compilers;
        this.runner = runner;
    }

    /** What is wrong with the language under this memory limit; empty if nothing is, or if it has no hello program. */
    public Optional<Message> fault(Language language, Limits limits) throws IOException {
        if (language.text("hello").isEmpty()) {
            return Optional.empty();
        }
        return faults.get(
                List.of(language, limits.memoryMib()),
                () -> tryHello(language, new Limits(PATIENCE, limits.memoryMib()))
                        .map(why -> Message.of("languages.broken", language.name(), why)));
    }

    private Optional<Message> tryHello(Language language, Limits limits) throws IOException {
        String code = language.text("hello");
        Submission hello =
                Submission.ofText("hello" + language.words("extensions").get(0), code);
        BuiltProgram program =
                compilers.buildAfresh(SourceSet.of(new Source(hello.files().get(0), language, code)));
        if (program.build().verdict() != Verdict.AC) {
            return Optional.of(program.build().why());
        }
        RunLimits runLimits = RunLimits.of(limits, language, 0);
        Execution run = runner.alone(program.launch(), limits, runLimits, new byte[0]);
        Optional<Message> failure =
                Ruling.of(run, runLimits, program.launch().signs()).map(Ruling::why);
        if (failure.isEmpty()) {
            Comparison.Outcome outcome = Comparison.TOKENS.compare(new byte[0], "hello".getBytes(UTF_8), run.output());
            failure = outcome.verdict() == Verdict.AC ? Optional.empty() : Optional.of(outcome.why());
        }
        return failure.map(why -> Messages.line(Messages.join(Messages.text(" "), List.of(why, run.errors())), 300));
    }
}
