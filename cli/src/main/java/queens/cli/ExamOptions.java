package queens.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queens.suite.TestSet;
import queens.workbench.Exam;

/** The options that check and grade share. */
final class ExamOptions {
    private static final int WARNINGS_SHOWN = 10;

    @Option(
            names = "--tests",
            paramLabel = "TESTS",
            description =
                    "A suite, a judge's package, or any folder or zip of inputs and answers (default: the built-in suite).")
    @Nullable
    Path tests;

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    JudgeOptions judge = new JudgeOptions();

    @Option(names = "--fail-fast", description = "Stop judging a program at its first failed test.")
    boolean failFast;

    @Mixin
    ReportOptions reports = new ReportOptions();

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Write JUnit XML for a CI server; - is standard output.")
    @Nullable
    Path junit;

    @Option(
            names = "--hide-secret",
            description = "Leave the boards, answers and outputs of secret tests out of a student's page.")
    boolean hideSecret;

    Exam exam(TestSet set, Terminal terminal) throws IOException {
        Exam exam = Exam.of(set, problem.asked());
        exam.warnings().stream().limit(WARNINGS_SHOWN).forEach(terminal::warn);
        if (exam.warnings().size() > WARNINGS_SHOWN) {
            terminal.warn("and " + (exam.warnings().size() - WARNINGS_SHOWN) + " more of the kind");
        }
        return exam;
    }
}
