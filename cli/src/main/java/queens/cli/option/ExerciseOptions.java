package queens.cli.option;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.TestFile;
import queens.suite.TestSet;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.Exam;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.lab.Exercise;

/** The options that describe one problem to judge on. Each problem of an assignment has its own. */
public final class ExerciseOptions {
    private static final int WARNINGS_SHOWN = 10;

    @Option(names = "--tests", paramLabel = "TESTS", descriptionKey = "help.tests")
    private @Nullable Path tests;

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Mixin
    private PartOptions.PickOption pick = new PartOptions.PickOption();

    @Mixin
    private PartOptions.CheckerOption checker = new PartOptions.CheckerOption();

    @Mixin
    private LimitOptions limits = new LimitOptions();

    @Option(names = "--lenient", descriptionKey = "help.lenient")
    private boolean lenient;

    @Option(
            names = "--lenient-penalty",
            paramLabel = "PERCENT",
            descriptionKey = "help.lenient-penalty",
            converter = Converters.Percent.class)
    private @Nullable BigDecimal lenientPenalty;

    ProblemRequest request() {
        return PartOptions.request(List.of(problem, pick, checker));
    }

    /** The files that were named. */
    List<Path> paths() {
        return Lists.concat(Outputs.present(tests), request().paths());
    }

    /** The answer files that would count if they appeared beside a lone input. */
    List<Path> answersBeside() {
        return tests == null ? List.of() : TestFile.answersBeside(tests);
    }

    Optional<TestCase> openLoneInput(Session session) throws IOException {
        return tests == null ? Optional.empty() : session.openLoneInput(tests);
    }

    Limits limitsOver(Limits usual, Terminal terminal) throws IOException {
        return limits.over(usual, terminal);
    }

    /** Opens the tests, and prints the warnings on them. */
    Exercise open(Session session, CheckOptions shared, Terminal terminal) throws IOException {
        if (lenientPenalty != null && !lenient) {
            throw new RequestException(Message.of("cli.needs-option", "--lenient-penalty", "--lenient"));
        }
        CheckOptions options =
                lenient ? shared.withLeniency(Objects.requireNonNullElse(lenientPenalty, BigDecimal.ZERO)) : shared;
        TestSet set;
        try (Progress progress = terminal.progress(Message.of("cli.making-tests"))) {
            set = session.openTests(Optional.ofNullable(tests), Session.Answers.TRUSTED, limits.time(), progress);
        }
        Exam exam = options.examOf(set, session.problem());
        List<Message> warnings = options.warnings(exam);
        warnings.stream().limit(WARNINGS_SHOWN).forEach(terminal::warn);
        if (warnings.size() > WARNINGS_SHOWN) {
            terminal.warn(Message.of("cli.more-warnings", warnings.size() - WARNINGS_SHOWN));
        }
        return Exercise.of(exam, options.withLimits(limits.over(exam.limits(), terminal)));
    }
}
