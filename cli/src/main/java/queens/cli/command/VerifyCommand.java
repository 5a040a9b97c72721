package queens.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.cli.option.JudgeOptions;
import queens.cli.option.PartOptions;
import queens.cli.option.ProblemOption;
import queens.cli.option.ReportOptions;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.AuditView;
import queens.suite.TestSet;
import queens.support.Message;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;
import queens.workbench.check.Judges;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.verify.Audit;
import queens.workbench.verify.Auditor;
import queens.workbench.verify.Examples;
import queens.workbench.verify.Inspection;
import queens.workbench.verify.MutantAuditor;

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
        Outputs<Audit> reports = new Outputs<Audit>(
                        terminal,
                        Stream.concat(Outputs.present(tests).stream(), request.paths().stream())
                                .toList())
                .csv(reportOptions.csv, CsvReport::of)
                .data("--json", reportOptions.json, JsonReport::of)
                .page("--html", reportOptions.html, HtmlReport::of);
        Audit audit;
        // Only a built-in problem's examples run unconfined unasked: never a setter's programs, nor edited ones.
        Session.JudgeOpener opener = known -> known.bundle().isEmpty() || mutants
                ? Judges.open(judgeOptions.settings(known, reports.paths()))
                : Judges.openEvenUnconfined(
                        judgeOptions.settings(known, reports.paths()),
                        why -> terminal.warn(Message.of("cli.examples-unconfined", why)));
        try (Session session = new Session(request, opener)) {
            audit = audit(session);
        }
        AuditView.print(audit, reports.screen());
        reports.write(audit);
        return !audit.isSound() ? Exit.REJECTED : audit.isIncomplete() ? Exit.JUDGE_FAULT : Exit.OK;
    }

    private Audit audit(Session session) throws IOException {
        TestSet set;
        Inspection suite;
        Audit audit;
        try (Progress progress = terminal.progress(Message.of("audit.checking-tests"))) {
            set = session.openTests(
                    Optional.ofNullable(tests), Session.Answers.EXAMINED, fraction -> progress.accept(fraction / 2));
            if (mutants) {
                MutantAuditor.requireParts(set, session.problem());
            }
            suite = Inspection.of(set, session.problem(), Optional.ofNullable(maxSize), progress);
        }
        try (Progress progress = terminal.progress(Message.of("cli.judging-examples"))) {
            boolean judges =
                    mutants || !Examples.withSolution(set, session.problem()).isEmpty();
            audit = new Auditor(set, suite).audit(judges ? Optional.of(session.judge()) : Optional.empty(), progress);
        }
        try (Progress progress = terminal.progress(Message.of("audit.judging-mutants"))) {
            return mutants ? MutantAuditor.audit(set, suite, audit, session, progress) : audit;
        }
    }
}
