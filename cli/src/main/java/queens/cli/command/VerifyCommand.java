package queens.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.cli.option.JudgeOptions;
import queens.cli.option.PartOptions;
import queens.cli.option.ProblemOption;
import queens.cli.option.ReportOptions;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Terminal;
import queens.cli.terminal.TerminalListener;
import queens.cli.view.VerifyView;
import queens.problem.catalogue.Problems;
import queens.support.Lists;
import queens.workbench.ProblemRequest;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.verify.Audit;
import queens.workbench.verify.Auditor;

@Command(
        name = "verify",
        footer = {
            "  queens verify tests",
            "  queens verify tests --mutants",
            "  queens verify their-package.zip --html audit.html"
        })
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "TESTS", arity = "0..1", descriptionKey = "help.verify.argument")
    private @Nullable Path tests;

    @Mixin
    private ProblemOption problem = new ProblemOption();

    @Option(names = "--max-n", paramLabel = "N", descriptionKey = "help.verify.max-n")
    private @Nullable Integer maxSize;

    @Option(names = "--mutants", descriptionKey = "help.verify.mutants")
    private boolean mutants;

    @Mixin
    private PartOptions.PickOption pick = new PartOptions.PickOption();

    @Mixin
    private PartOptions.CheckerOption checker = new PartOptions.CheckerOption();

    @Mixin
    private PartOptions.SolutionOption solution = new PartOptions.SolutionOption();

    @Mixin
    private PartOptions.GeneratorOption generator = new PartOptions.GeneratorOption();

    @Mixin
    private PartOptions.ValidatorOption validator = new PartOptions.ValidatorOption();

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    @Mixin
    private ReportOptions reportOptions = new ReportOptions();

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        ProblemRequest request = PartOptions.request(List.of(problem, pick, checker, solution, generator, validator));
        Outputs<Audit> reports = new Outputs<Audit>(terminal, Lists.concat(Outputs.present(tests), request.paths()))
                .csv(reportOptions.csv, CsvReport::of)
                .data("--json", reportOptions.json, JsonReport::of)
                .page("--html", reportOptions.html, HtmlReport::of);
        Audit audit = Auditor.audit(
                new Auditor.Options(Optional.ofNullable(tests), request, Optional.ofNullable(maxSize), mutants),
                judgeOptions.settings(Problems.DEFAULT, reports.paths()),
                new TerminalListener(terminal));
        VerifyView.print(audit, reports.screen());
        reports.write(audit);
        return !audit.isSound() ? Exit.REJECTED : audit.isIncomplete() ? Exit.JUDGE_FAULT : Exit.OK;
    }
}
