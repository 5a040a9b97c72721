package queens.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queens.cli.terminal.Terminal;
import queens.problem.catalogue.Problems;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.PreparedTests;

/** The options that check and grade share. */
public final class ExamOptions {
    private static final int WARNINGS_SHOWN = 10;

    @Option(names = "--tests", paramLabel = "TESTS", descriptionKey = "help.tests")
    public @Nullable Path tests;

    @Mixin
    public ProblemOption problem = new ProblemOption();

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

    public Exam exam(TestSet set, Terminal terminal) throws IOException {
        Exam exam = new PreparedTests(set, Problems.of(set, problem.asked())).asExam();
        Messages.behind(exam.warnings()).stream().limit(WARNINGS_SHOWN).forEach(terminal::warn);
        if (exam.warnings().size() > WARNINGS_SHOWN) {
            terminal.warn(Message.of("cli.more-warnings", exam.warnings().size() - WARNINGS_SHOWN));
        }
        return exam;
    }
}
