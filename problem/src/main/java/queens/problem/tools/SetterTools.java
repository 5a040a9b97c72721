package queens.problem.tools;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.run.Harness;
import queens.checker.run.HelperCall;
import queens.checker.run.HelperResult;
import queens.suite.Limits;
import queens.suite.parts.GraderCode;
import queens.suite.parts.NamedFiles;
import queens.suite.parts.SetterProgram;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.tasks.Memo;
import queens.support.text.Excerpt;

/** Builds each of a setter's programs once, and runs it confined. When one fails, that is the judge's error. */
public final class SetterTools {
    /** Generous, because a setter's programs are not what is being timed. */
    public static final Limits LIMITS = new Limits(Duration.ofSeconds(30), 2048);

    /** For a caller that has no judge to lend, such as the Java API. */
    public static final SetterTools NONE = new SetterTools(() -> {
        throw new RequestException(Message.of("tools.no-judge"));
    });

    private static final int OUTPUT_BYTES = 64 << 20;
    private static final int ERRORS_SHOWN = 300;

    public final Spool spool = new Spool();

    private final JudgeSource judge;
    private final Memo<List<Object>, Program> built = new Memo<>();

    /** Opens the judge when it is first needed, so that a job with no programs to run needs no sandbox. */
    @FunctionalInterface
    public interface JudgeSource {
        Judge get() throws IOException;
    }

    public SetterTools(JudgeSource judge) {
        this.judge = judge;
    }

    public Judge judge() throws IOException {
        return judge.get();
    }

    public static Submission asSubmission(SetterProgram program) {
        return new Submission(program.name(), program.files(), true);
    }

    /** Throws a {@link JudgeException} with the program's name if it does not build. */
    public Program build(SetterProgram source) throws IOException {
        return build(source, List.of());
    }

    /** The same for a solution or a wrong program, which is built as a submission is. */
    public Program build(SetterProgram source, List<GraderCode> graders) throws IOException {
        return built.get(List.of(source.name(), source.files(), graders), () -> {
            Program program = judge.get()
                    .with(new Harness(Optional.empty(), NamedFiles.NONE, graders))
                    .build(asSubmission(source));
            if (program.build().verdict() != Verdict.AC) {
                boolean lacksTestlib = source.files().stream()
                                .noneMatch(file -> Names.fileName(file.name()).equals("testlib.h"))
                        && program.build().log().contains("testlib.h");
                throw new JudgeException(
                        lacksTestlib
                                ? Message.of("tools.no-testlib", source.name())
                                : Message.of(
                                        "tools.does-not-build",
                                        source.name(),
                                        program.build().why()));
            }
            return program;
        });
    }

    /** Runs it with {@code arguments} before the package's own, in a folder that holds only {@code files}. */
    public HelperResult run(SetterProgram program, List<String> arguments, byte[] input, Map<String, byte[]> files)
            throws IOException {
        List<String> all = Lists.concat(arguments, program.arguments());
        return judge().runHelper(build(program), new HelperCall(all, input, files, LIMITS, OUTPUT_BYTES));
    }

    /** Runs it on an input, within other limits than the usual ones. */
    public HelperResult run(SetterProgram program, byte[] input, Limits limits) throws IOException {
        return judge().runHelper(
                        build(program), new HelperCall(program.arguments(), input, Map.of(), limits, OUTPUT_BYTES));
    }

    /** Runs a solution with a submission's grader and files. */
    public HelperResult runAsSubmission(SetterProgram program, Harness harness, byte[] input, Limits limits)
            throws IOException {
        return judge().with(harness).rerun(build(program, harness.graders()), input, limits, OUTPUT_BYTES);
    }

    /** Runs a program that must succeed. {@code task} says what it was given, in case it does not. */
    public HelperResult require(SetterProgram program, List<String> arguments, byte[] input, Message task)
            throws IOException {
        HelperResult result = run(program, arguments, input, Map.of());
        if (!result.succeeded()) {
            throw new JudgeException(Message.of("support.about", task, failure(program, result)));
        }
        return result;
    }

    /** Says that a program failed, with its name and the start of its standard error. */
    public static Message failure(SetterProgram program, HelperResult result) {
        return Message.of(
                "tools.failed",
                Excerpt.name(program.name()),
                Messages.clauses(List.of(result.ending(), Excerpt.line(result.errors(), ERRORS_SHOWN))));
    }
}
