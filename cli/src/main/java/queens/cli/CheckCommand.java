package queens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestSet;
import queens.workbench.Exam;
import queens.workbench.check.Check;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.report.JunitReport;

@Command(
        name = "check",
        description = "Judge programs: sources, folders of sources, or executables.",
        footer = {
            "  queens check my.cpp",
            "  queens check Main.java --tests data.zip --time-limit 2 --html report.html",
            "  queens check eight.py --problem n-queens --no-sandbox"
        })
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "PROGRAM",
            arity = "1..*",
            description = "C, C++, Java, Python 3, JavaScript or Rust, or an executable.")
    private List<Path> programs = new ArrayList<>();

    @Mixin
    private ExamOptions options = new ExamOptions();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Submission> submissions = new ArrayList<>();
        for (Path program : programs) {
            submissions.add(Submission.of(program));
        }
        Reports<Check> reports = new Reports<Check>(
                        terminal,
                        Stream.concat(programs.stream(), Reports.present(options.tests).stream())
                                .toList())
                .add("--csv", options.reports.csv, CsvReport::of)
                .add("--json", options.reports.json, JsonReport::of)
                .add("--junit", options.junit, JunitReport::of)
                .add("--html", options.reports.html, check -> HtmlReport.of(check, options.hideSecret));
        if (options.hideSecret && options.reports.html == null) {
            throw new RequestException("--hide-secret applies to the page that --html writes");
        }
        try (TestSet set = options.problem.tests(options.tests)) {
            Exam exam = options.exam(set, terminal);
            Limits limits = options.limits.over(exam.limits(), terminal);
            // A lone program has no one to be hidden from, and may well lie in /usr/bin.
            List<Path> secrets = reports.paths()
                    .subList(programs.size() == 1 ? 1 : 0, reports.paths().size());
            Check check;
            try (Judge judge = JudgeOptions.open(options.judge.settings(exam.problem(), secrets));
                    Progress progress = terminal.progress("Judging")) {
                check = Check.run(judge, submissions, exam, limits, options.failFast, progress);
            }
            CheckView.print(check, reports.screen());
            CheckView.reportJudgeErrors(check, terminal);
            reports.write(check);
            return check.has(Verdict.JE) ? Exit.JUDGE_FAULT : check.allAccepted() ? Exit.OK : Exit.REJECTED;
        }
    }
}
