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
import queens.checker.JudgeSettings;
import queens.checker.Verdict;
import queens.cli.option.Converters;
import queens.cli.option.ExamOptions;
import queens.cli.option.GradebookOptions;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.CheckView;
import queens.cli.view.GradeView;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.message.Messages;
import queens.support.sheet.Spreadsheet;
import queens.workbench.Session;
import queens.workbench.check.Checking;
import queens.workbench.grade.Download;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.Grading;
import queens.workbench.grade.Redaction;
import queens.workbench.grade.Roster;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.overrides.OverridesFile;
import queens.workbench.grade.roster.RosterGuard;
import queens.workbench.grade.roster.RosterReader;
import queens.workbench.grade.roster.RosterSheet;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.report.JunitReport;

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
        Optional<RosterSheet> sheet = readRoster();
        Outputs<Gradebook> reports = reports();
        GradebookOptions.Writer filled = gradebook.prepare(sheet, reports, terminal);
        boolean startsOverrides = overrides != null && !Files.exists(overrides);
        if (overrides != null && startsOverrides) {
            reports.reserve("--overrides", overrides);
        }
        List<Decision> decisions = overrides == null || startsOverrides ? List.of() : OverridesFile.read(overrides);

        try (Session session = new Session(
                options.request(),
                options.judge.opener(
                        reports.paths(), rerun ? JudgeSettings.Memory.RECORD : JudgeSettings.Memory.REUSE))) {
            Checking checking = options.checking(session, terminal);
            try (Download opened = Download.open(
                    download,
                    sheet.map(RosterSheet::roster).orElse(Roster.NONE),
                    checking.judge.languages(),
                    reports.paths(),
                    decisions)) {
                Grading grading = new Grading(opened, checking);
                grading.seeksEvidence = true;
                grading.seeksFreshFailures = studentPages != null && !showSecret;
                grading.latePenalty = latePenalty;
                sheet.ifPresent(roster -> grading.lateInRoster =
                        student -> student < roster.rows().size() && roster.isLate(student));

                Gradebook book;
                List<Message> advice;
                try (Progress progress = terminal.progress(Message.of("cli.grading"))) {
                    book = grading.run(progress);
                    advice = grading.advice(book);
                }
                book = options.hideSecret ? Redaction.of(book) : book;
                GradeView.print(book, reports.screen());
                advice.forEach(reports.screen()::print);
                book.notes().forEach(terminal::warn);
                CheckView.reportJudgeErrors(book.check(), terminal);
                reports.write(book);
                filled.write(book);
                writeStudentPages(book);
                offerOverrides(opened.doubts(), startsOverrides);
                return book.check().has(Verdict.JE) ? Exit.JUDGE_FAULT : Exit.OK;
            }
        }
    }

    private Optional<RosterSheet> readRoster() throws IOException {
        if (rosterFile == null) {
            return Optional.empty();
        }
        RosterSheet sheet = RosterReader.read(rosterFile);
        List<Roster.Student> students = sheet.roster().students();
        terminal.note(Messages.escaped(Message.of("cli.roster-read", rosterFile, students.size(), students.get(0))));
        return Optional.of(sheet);
    }

    private Outputs<Gradebook> reports() throws IOException {
        if (options.reports.csv != null) {
            RosterGuard.requireNoRosterAt(options.reports.csv);
        }
        Outputs<Gradebook> reports = new Outputs<Gradebook>(
                        terminal,
                        Outputs.present(
                                download,
                                rosterFile,
                                overrides,
                                options.tests,
                                options.request().checker.orElse(null)))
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
            FileBatch.write(
                    overrides,
                    Spreadsheet.fileBytes(
                            OverridesFile.starter(doubts, terminal.language().forPeople())));
            terminal.note(Message.of("overrides.started", overrides, doubts.size()));
        } else if (overrides == null && !doubts.isEmpty()) {
            terminal.note(Message.of("overrides.offer", doubts.size()));
        }
    }
}
