package queens.cli.command;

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
import queens.cli.option.JudgeOptions;
import queens.cli.option.ProblemOption;
import queens.cli.option.ReportOptions;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.AuditView;
import queens.problem.catalogue.Problems;
import queens.suite.TestSet;
import queens.support.Message;
import queens.workbench.check.Judges;
import queens.workbench.report.AuditReports;
import queens.workbench.verify.Examples;
import queens.workbench.verify.InspectedSuite;
import queens.workbench.verify.SuiteAudit;
import queens.workbench.verify.SuiteAuditor;

@Command(
        name = "verify",
        footer = {"  queens verify tests", "  queens verify their-package.zip --html audit.html"})
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "TESTS", arity = "0..1", descriptionKey = "help.verify.argument")
    private @Nullable Path tests;

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Option(names = "--max-n", paramLabel = "N", descriptionKey = "help.verify.max-n")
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
        Outputs<SuiteAudit> reports = new Outputs<SuiteAudit>(terminal, Outputs.present(tests))
                .csv(reportOptions.csv, AuditReports::csv)
                .data("--json", reportOptions.json, AuditReports::json)
                .page("--html", reportOptions.html, AuditReports::html);
        SuiteAudit audit;
        try (TestSet set = problem.tests(tests);
                Progress progress = terminal.progress(Message.of("cli.judging-examples"))) {
            InspectedSuite suite =
                    InspectedSuite.of(set, Problems.ofInputs(set, problem.asked()), Optional.ofNullable(maxSize));
            JudgeSettings settings = judgeOptions.settings(suite.problem(), reports.paths());
            try (Judge judge = Examples.of(set).isEmpty()
                    ? null
                    : Judges.openEvenUnconfined(
                            settings, why -> terminal.warn(Message.of("cli.examples-unconfined", why)))) {
                audit = new SuiteAuditor(set, suite).audit(Optional.ofNullable(judge), progress);
            }
        }
        AuditView.print(audit, reports.screen());
        reports.write(audit);
        return !audit.isSound() ? Exit.REJECTED : audit.isIncomplete() ? Exit.JUDGE_FAULT : Exit.OK;
    }
}
