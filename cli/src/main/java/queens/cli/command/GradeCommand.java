package queens.cli.command;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Verdict;
import queens.cli.option.Converters;
import queens.cli.option.ExamOptions;
import queens.cli.option.GradebookOptions;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.CheckView;
import queens.cli.view.GradeView;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.Session;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.Classroom;
import queens.workbench.grade.GradeOptions;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.overrides.OverridesFile;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterGuard;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.report.JunitReport;
import queens.workbench.report.fill.GradebookFile;

@Command(
        name = "grade",
        footer = {
            "  queens grade class.zip",
            "  queens grade class.zip --roster roster.csv --csv grades.csv --html class.html",
            "  queens grade submissions.zip --roster export.csv --gradebook upload.csv --overrides decisions.csv",
            "  queens grade class.zip --student-pages back"
        })
final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FOLDER|ARCHIVE", descriptionKey = "help.grade.argument")
    private Path download = Path.of("");

    @Option(names = "--roster", paramLabel = "FILE", descriptionKey = "help.grade.roster")
    private @Nullable Path rosterFile;

    @Mixin
    private ExamOptions options = new ExamOptions();

    @Option(names = "--student-pages", paramLabel = "DIR", descriptionKey = "help.grade.student-pages")
    private @Nullable Path studentPages;

    @Option(names = "--show-secret", descriptionKey = "help.grade.show-secret")
    private boolean showSecret;

    @Mixin
    private GradebookOptions gradebook = new GradebookOptions();

    @Option(names = "--overrides", paramLabel = "CSV", descriptionKey = "help.grade.overrides")
    private @Nullable Path overrides;

    @Option(
            names = "--late-penalty",
            paramLabel = "PERCENT",
            descriptionKey = "help.grade.late-penalty",
            converter = Converters.Percent.class)
    private BigDecimal latePenalty = BigDecimal.ZERO;

    @Option(names = "--rerun", descriptionKey = "help.grade.rerun")
    private boolean rerun;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (showSecret && options.hideSecret) {
            throw new RequestException(Message.of("cli.show-or-hide"));
        }
        if (showSecret && studentPages == null) {
            throw new RequestException(Message.of("cli.needs-option", "--show-secret", "--student-pages"));
        }
        Roster roster = readRoster();
        Outputs<Gradebook> reports = reports();
        Optional<GradebookFile> scores = gradebook.file(rosterFile, reports);
        GradeOptions grading = GradeOptions.defaults()
                .withRoster(roster)
                .withLatePenalty(latePenalty)
                .withFreshFailures(studentPages != null && !showSecret);
        boolean startsOverrides = overrides != null && !Files.exists(overrides);
        if (overrides != null && startsOverrides) {
            reports.reserve("--overrides", overrides);
        } else if (overrides != null) {
            grading = grading.withOverrides(overrides);
        }

        JudgeSettings.Memory memory = rerun ? JudgeSettings.Memory.RECORD : JudgeSettings.Memory.REUSE;
        try (Session session = new Session(options.request(), options.judge.opener(reports.paths(), memory))) {
            Exam exam = options.exam(session, terminal);
            CheckOptions judging = options.judging(exam, terminal);
            Judge judge = session.judge();
            try (Classroom classroom =
                    Classroom.open(download, judge.languages(), grading.withTeachersFiles(reports.paths()))) {
                if (scores.isPresent()) {
                    scores.get().requireSameAssignment(download, classroom);
                }
                Gradebook book;
                try (Progress progress = terminal.progress(Message.of("cli.grading"))) {
                    book = classroom.grade(judge, exam, judging, progress);
                }
                GradeView.print(book, reports.screen());
                book.notes().forEach(terminal::warn);
                CheckView.reportJudgeErrors(book.check(), terminal);
                reports.write(book);
                if (scores.isPresent()) {
                    scores.get().warnings().forEach(terminal::warn);
                    scores.get().write(book, terminal.language().forPeople()).forEach(terminal::note);
                }
                writeStudentPages(book);
                offerOverrides(book.doubts(), startsOverrides);
                return book.check().has(Verdict.JE) ? Exit.JUDGE_FAULT : Exit.OK;
            }
        }
    }

    private Roster readRoster() throws IOException {
        if (rosterFile == null) {
            return Roster.NONE;
        }
        Roster roster = Roster.read(rosterFile);
        terminal.note(Messages.escaped(Message.of(
                "cli.roster-read",
                rosterFile,
                roster.students().size(),
                roster.students().get(0))));
        return roster;
    }

    private Outputs<Gradebook> reports() throws IOException {
        if (options.reports.csv != null) {
            RosterGuard.requireNoRosterAt(options.reports.csv);
        }
        Outputs<Gradebook> reports = new Outputs<Gradebook>(
                        terminal,
                        Lists.concat(
                                Outputs.present(download, rosterFile, overrides, options.tests),
                                options.request().paths()))
                .csv(options.reports.csv, CsvReport::of)
                .data("--json", options.reports.json, JsonReport::of)
                .data("--junit", options.junit, JunitReport::of)
                .page("--html", options.reports.html, HtmlReport::of);
        if (studentPages != null) {
            reports.reserveFolder("--student-pages", studentPages);
        }
        return reports;
    }

    private void writeStudentPages(Gradebook book) throws IOException {
        if (studentPages != null) {
            HtmlReport.writeStudentPages(
                            book, !showSecret, studentPages, terminal.language().forPeople())
                    .forEach(terminal::warn);
        }
    }

    private void offerOverrides(List<OverridesFile.Doubt> doubts, boolean start) throws IOException {
        if (overrides != null && start) {
            OverridesFile.start(overrides, doubts, terminal.language().forPeople());
            terminal.note(Message.of("overrides.started", overrides, doubts.size()));
        } else if (overrides == null && !doubts.isEmpty()) {
            terminal.note(Message.of("overrides.offer", doubts.size()));
        }
    }
}
