package queens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.suite.TestSet;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.verify.Audit;
import queens.workbench.verify.Auditor;
import queens.workbench.verify.Examples;
import queens.workbench.verify.Inspection;

@Command(
        name = "verify",
        description = "Audit a suite: its files, its example submissions, and the mistakes that it lets through.",
        footer = {"  queens verify tests", "  queens verify their-package.zip --html audit.html"})
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "TESTS",
            arity = "0..1",
            description = "A suite, a judge's package, or any folder or zip of tests (default: the built-in suite).")
    private @Nullable Path tests;

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Option(
            names = "--max-n",
            paramLabel = "N",
            description = "The bound on n (default: the suite's, else 8 or the largest n found).")
    private @Nullable Integer maxSize;

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    @Mixin
    private ReportOptions reportOptions = new ReportOptions();

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Reports<Audit> reports = new Reports<Audit>(terminal, Reports.present(tests))
                .add("--csv", reportOptions.csv, CsvReport::of)
                .add("--json", reportOptions.json, JsonReport::of)
                .add("--html", reportOptions.html, HtmlReport::of);
        Audit audit;
        try (TestSet set = problem.tests(tests);
                Progress progress = terminal.progress("Judging examples")) {
            Inspection inspection = Inspection.of(set, problem.asked(), Optional.ofNullable(maxSize));
            JudgeSettings settings = judgeOptions.settings(Optional.of(inspection.problem()), reports.paths());
            try (Judge judge = Examples.of(set).isEmpty()
                    ? null
                    : JudgeOptions.openEvenUnconfined(
                            settings, why -> terminal.warn(why + "; the examples run unconfined"))) {
                audit = Auditor.audit(set, inspection, Optional.ofNullable(judge), progress);
            }
        }
        AuditView.print(audit, reports.screen());
        reports.write(audit);
        return !audit.isSound() ? Exit.REJECTED : audit.isIncomplete() ? Exit.JUDGE_FAULT : Exit.OK;
    }
}
