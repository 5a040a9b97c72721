package queens.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.PreparedTests;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;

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

    public ProblemRequest request() {
        return PartOptions.request(List.of(problem, pick, checker));
    }

    public Exam exam(Session session, Terminal terminal) throws IOException {
        TestSet set;
        try (Progress progress = terminal.progress(Message.of("cli.making-tests"))) {
            set = session.openTests(Optional.ofNullable(tests), Session.Answers.TRUSTED, progress);
        }
        Exam exam = new PreparedTests(set, session.problem()).asExam();
        Messages.behind(exam.warnings()).stream().limit(WARNINGS_SHOWN).forEach(terminal::warn);
        if (exam.warnings().size() > WARNINGS_SHOWN) {
            terminal.warn(Message.of("cli.more-warnings", exam.warnings().size() - WARNINGS_SHOWN));
        }
        return exam;
    }
}
