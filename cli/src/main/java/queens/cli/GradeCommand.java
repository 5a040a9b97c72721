package queens.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Language;
import queens.checker.Verdict;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestSet;
import queens.support.files.FileBatch;
import queens.support.text.Excerpt;
import queens.workbench.Exam;
import queens.workbench.grade.Classroom;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.Roster;
import queens.workbench.grade.roster.RosterGuard;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.report.JunitReport;

@Command(
        name = "grade",
        description = "Judge a class from a folder or zip of hand-ins.",
        footer = {
            "  queens grade class.zip",
            "  queens grade class.zip --roster roster.csv --csv grades.csv --html class.html",
            "  queens grade class.zip --student-pages back --hide-secret"
        })
final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FOLDER|ZIP", description = "The hand-ins: a file, folder or zip for each student.")
    private Path download = Path.of("");

    @Option(
            names = "--roster",
            paramLabel = "CSV",
            description = "The class list, with a column for the id (学号), the name (姓名) or both.")
    private @Nullable Path rosterFile;

    @Mixin
    private ExamOptions options = new ExamOptions();

    @Option(
            names = "--student-pages",
            paramLabel = "DIR",
            description = "Write a page for each student, with nothing of anyone else's in it.")
    private @Nullable Path studentPages;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Roster roster = rosterFile == null ? Roster.NONE : Roster.read(rosterFile);
        if (rosterFile != null) {
            terminal.note(Excerpt.name(
                    rosterFile + " lists " + Terminal.count(roster.students().size(), "student") + "; the first is "
                            + roster.students().get(0) + "."));
        }
        RosterGuard.requireNoRosterAt(options.reports.csv);
        Reports<Gradebook> reports = new Reports<Gradebook>(
                        terminal, Reports.present(download, rosterFile, options.tests, studentPages))
                .add("--csv", options.reports.csv, CsvReport::of)
                .add("--json", options.reports.json, JsonReport::of)
                .add("--junit", options.junit, JunitReport::of)
                .add("--html", options.reports.html, HtmlReport::of);
        if (studentPages != null) {
            FileBatch.requireWritable(Files.createDirectories(studentPages).resolve("page.html"));
        } else if (options.hideSecret) {
            throw new RequestException("--hide-secret applies to the pages that --student-pages writes");
        }
        try (TestSet set = options.problem.tests(options.tests)) {
            Exam exam = options.exam(set, terminal);
            Limits limits = options.limits.over(exam.limits(), terminal);
            JudgeSettings settings = options.judge.settings(exam.problem(), reports.paths());
            try (Classroom classroom = Classroom.open(download, roster, settings.languages(), reports.paths())) {
                Gradebook book;
                try (Judge judge = JudgeOptions.open(settings);
                        Progress progress = terminal.progress("Grading")) {
                    book = classroom.grade(judge, exam, limits, options.failFast, progress);
                }
                print(book, reports.screen());
                book.notes().forEach(terminal::warn);
                CheckView.reportJudgeErrors(book.check(), terminal);
                reports.write(book);
                if (studentPages != null) {
                    List<String> older = HtmlReport.writeStudentPages(book, options.hideSecret, studentPages);
                    if (!older.isEmpty()) {
                        terminal.warn(studentPages + " also has pages that are not this class's: "
                                + Excerpt.line(String.join(", ", older), 200));
                    }
                }
                return book.check().has(Verdict.JE) ? Exit.JUDGE_FAULT : Exit.OK;
            }
        }
    }

    private static void print(Gradebook book, Terminal screen) {
        CheckView.printConditions(book.check(), screen);
        screen.print("");
        Table table = new Table("lllvrl").row("student", "name", "language", "verdict", "score", "message");
        for (Grade grade : book.grades()) {
            String language = grade.judgement()
                    .flatMap(judgement -> judgement.build().language())
                    .map(Language::name)
                    .orElse("");
            table.row(
                    grade.student(),
                    grade.name(),
                    language,
                    grade.verdict(),
                    grade.score().map(BigDecimal::toPlainString).orElse(""),
                    Excerpt.line(grade.message(), 200));
        }
        table.print(screen);
        screen.print("\n" + book.count("AC") + " of " + book.grades().size() + " accepted."
                + (book.byMistake().isEmpty() ? "" : " The others, by mistake:"));
        Table mistakes = new Table("rl");
        book.byMistake().forEach(group -> mistakes.row("" + group.getValue().size(), group.getKey()));
        mistakes.print(screen);
    }
}
