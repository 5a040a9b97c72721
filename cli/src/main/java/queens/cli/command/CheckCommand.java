package queens.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.cli.option.ExamOptions;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.CheckView;
import queens.support.Lists;
import queens.support.Message;
import queens.workbench.Exam;
import queens.workbench.Session;
import queens.workbench.check.Check;
import queens.workbench.check.CheckOptions;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.report.JunitReport;

@Command(
        name = "check",
        footer = {
            "  queens check my.cpp",
            "  queens check Main.java --tests data.zip --time-limit 2 --html report.html",
            "  queens check eight.py --problem n-queens --no-sandbox"
        })
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PROGRAM", arity = "1..*", descriptionKey = "help.check.argument")
    private List<Path> programs = new ArrayList<>();

    @Mixin
    private ExamOptions options = new ExamOptions();

    @Option(names = "--sanitize", descriptionKey = "help.check.sanitize")
    private boolean sanitize;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Submission> submissions = new ArrayList<>();
        for (Path program : programs) {
            submissions.add(Submission.of(program));
        }
        Outputs<Check> reports = new Outputs<Check>(
                        terminal,
                        Lists.concat(
                                programs,
                                Outputs.present(options.tests),
                                options.request().paths()))
                .csv(options.reports.csv, CsvReport::of)
                .data("--json", options.reports.json, JsonReport::of)
                .data("--junit", options.junit, JunitReport::of)
                .page("--html", options.reports.html, HtmlReport::of);
        // A lone program has no one to be hidden from, and may well lie in /usr/bin.
        List<Path> secrets = reports.paths()
                .subList(programs.size() == 1 ? 1 : 0, reports.paths().size());
        try (Session session = new Session(options.request(), options.judge.opener(secrets))) {
            Exam exam = options.exam(session, terminal);
            CheckOptions judging = options.judging(exam, terminal).withSanitize(sanitize);
            Judge judge = session.judge();
            Check check;
            try (Progress progress = terminal.progress(Message.of("cli.judging"))) {
                check = Check.run(judge, submissions, exam, judging, progress);
            }
            CheckView.print(check, reports.screen());
            CheckView.reportJudgeErrors(check, terminal);
            reports.write(check);
            return check.has(Verdict.JE) ? Exit.JUDGE_FAULT : check.allAccepted() ? Exit.OK : Exit.REJECTED;
        }
    }
}
