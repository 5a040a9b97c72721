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
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.Exam;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;
import queens.workbench.check.CheckOptions;

/** The options that check and grade share. */
public final class ExamOptions {
    private static final int WARNINGS_SHOWN = 10;

    @Option(names = "--tests", paramLabel = "TESTS", descriptionKey = "help.tests")
    public @Nullable Path tests;

    @Mixin
    public ProblemOption problem = new ProblemOption();

    @Mixin
    private PartOptions.PickOption pick = new PartOptions.PickOption();

    @Mixin
    private PartOptions.CheckerOption checker = new PartOptions.CheckerOption();

    @Mixin
    public LimitOptions limits = new LimitOptions();

    @Mixin
    public JudgeOptions judge = new JudgeOptions();

    @Option(names = "--fail-fast", descriptionKey = "help.fail-fast")
    public boolean failFast;

    @Mixin
    public ReportOptions reports = new ReportOptions();

    @Option(names = "--junit", paramLabel = "FILE", descriptionKey = "help.junit")
    public @Nullable Path junit;

    @Option(names = "--hide-secret", descriptionKey = "help.hide-secret")
    public boolean hideSecret;

    @Option(names = "--lenient", descriptionKey = "help.lenient")
    private boolean lenient;

    @Option(
            names = "--lenient-penalty",
            paramLabel = "PERCENT",
            descriptionKey = "help.lenient-penalty",
            converter = Converters.Percent.class)
    private @Nullable BigDecimal lenientPenalty;

    /** The options for judging on this exam. */
    public CheckOptions judging(Exam exam, Terminal terminal) throws IOException {
        return judging().withLimits(limits.over(exam.limits(), terminal));
    }

    private CheckOptions judging() throws RequestException {
        if (lenientPenalty != null && !lenient) {
            throw new RequestException(Message.of("cli.needs-option", "--lenient-penalty", "--lenient"));
        }
        CheckOptions strict = CheckOptions.defaults().withFailFast(failFast).withHideSecret(hideSecret);
        return lenient ? strict.withLeniency(Objects.requireNonNullElse(lenientPenalty, BigDecimal.ZERO)) : strict;
    }

    public ProblemRequest request() {
        return PartOptions.request(List.of(problem, pick, checker));
    }

    /** Opens the tests, and prints the warnings on them. */
    public Exam exam(Session session, Terminal terminal) throws IOException {
        CheckOptions options = judging();
        TestSet set;
        try (Progress progress = terminal.progress(Message.of("cli.making-tests"))) {
            set = session.openTests(Optional.ofNullable(tests), Session.Answers.TRUSTED, limits.time(), progress);
        }
        Exam prepared = options.examOf(set, session.problem());
        List<Message> warnings = options.warnings(prepared);
        warnings.stream().limit(WARNINGS_SHOWN).forEach(terminal::warn);
        if (warnings.size() > WARNINGS_SHOWN) {
            terminal.warn(Message.of("cli.more-warnings", warnings.size() - WARNINGS_SHOWN));
        }
        return prepared;
    }
}
