package queens.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.checker.JudgeSettings;
import queens.checker.Verdict;
import queens.cli.option.ExamOptions;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.CheckView;
import queens.cli.view.GradeView;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.support.Message;
import queens.support.files.FileBatch;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.PreparedTests;
import queens.workbench.Session;
import queens.workbench.grade.Classroom;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.Roster;
import queens.workbench.grade.roster.RosterGuard;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.report.JunitReport;

@Command(
        name = "grade",
        footer = {
            "  queens grade class.zip",
            "  queens grade class.zip --roster roster.csv --csv grades.csv --html class.html",
            "  queens grade class.zip --student-pages back --hide-secret"
        })
final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FOLDER|ZIP", descriptionKey = "help.grade.argument")
    private Path download = Path.of("");

    @Option(names = "--roster", paramLabel = "CSV", descriptionKey = "help.grade.roster")
    private @Nullable Path rosterFile;

    @Mixin
    private ExamOptions options = new ExamOptions();

    @Option(names = "--student-pages", paramLabel = "DIR", descriptionKey = "help.grade.student-pages")
    private @Nullable Path studentPages;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Roster roster = rosterFile == null ? Roster.NONE : Roster.read(rosterFile);
        if (rosterFile != null) {
            terminal.note(Messages.escaped(Message.of(
                    "cli.roster-read",
                    rosterFile,
                    roster.students().size(),
                    roster.students().get(0))));
        }
        if (options.reports.csv != null) {
            RosterGuard.requireNoRosterAt(options.reports.csv);
        }
        Outputs<Gradebook> reports = new Outputs<Gradebook>(
                        terminal,
                        Outputs.present(
                                download,
                                rosterFile,
                                options.tests,
                                studentPages,
                                options.request().checker.orElse(null)))
                .csv(options.reports.csv, CsvReport::of)
                .data("--json", options.reports.json, JsonReport::of)
                .data("--junit", options.junit, JunitReport::of)
                .page("--html", options.reports.html, HtmlReport::of);
        if (studentPages != null) {
            FileBatch.requireWritable(Files.createDirectories(studentPages).resolve("page.html"));
        } else if (options.hideSecret) {
            throw new RequestException(Message.of("cli.hide-needs-pages"));
        }
        try (Session session = new Session(options.request(), options.judge.opener(reports.paths()))) {
            Exam exam = options.exam(session, terminal);
            Limits limits = options.limits.over(exam.limits(), terminal);
            JudgeSettings settings =
                    options.judge.settings(PreparedTests.of(exam).problem(), reports.paths());
            try (Classroom classroom = Classroom.open(download, roster, settings.languages(), reports.paths())) {
                Gradebook book;
                try (Progress progress = terminal.progress(Message.of("cli.grading"))) {
                    book = classroom.grade(session.judge(), exam, limits, options.failFast, progress);
                }
                GradeView.print(book, reports.screen());
                Messages.behind(book.notes()).forEach(terminal::warn);
                CheckView.reportJudgeErrors(book.check(), terminal);
                reports.write(book);
                if (studentPages != null) {
                    List<String> older = HtmlReport.writeStudentPages(
                            book,
                            options.hideSecret,
                            studentPages,
                            terminal.language().forPeople());
                    if (!older.isEmpty()) {
                        terminal.warn(
                                Message.of("cli.older-pages", studentPages, Messages.line(Messages.list(older), 200)));
                    }
                }
                return book.check().has(Verdict.JE) ? Exit.JUDGE_FAULT : Exit.OK;
            }
        }
    }
}
