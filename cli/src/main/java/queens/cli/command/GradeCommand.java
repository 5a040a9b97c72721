package queens.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import queens.checker.JudgeSettings;
import queens.cli.option.ClassOptions;
import queens.cli.option.LabOptions;
import queens.cli.option.SavedOptions;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.CheckView;
import queens.cli.view.GradeView;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.Classroom;
import queens.workbench.grade.GradeOptions;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.lab.Lab;
import queens.workbench.grade.overrides.OpenQuestions;
import queens.workbench.grade.overrides.OverridesFile;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterGuard;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.fill.GradebookFile;

@Command(
        name = "grade",
        footer = {
            "  queens grade class.zip",
            "  queens grade class.zip --roster roster.csv --csv grades.csv --html class.html",
            "  queens grade submissions.zip --roster export.csv --gradebook upload.csv --overrides decisions.csv",
            "  queens grade class.zip --assignment lab3.yaml",
            "  queens grade class.zip --student-pages back"
        })
final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FOLDER|ARCHIVE", descriptionKey = "help.grade.argument")
    private Path download = Path.of("");

    @Mixin
    private ClassOptions options = new ClassOptions();

    @Spec
    private @Nullable CommandSpec command;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Path assignment = options.exam.assignment;
        Optional<SavedOptions> saved = assignment == null
                ? Optional.empty()
                : Optional.of(new SavedOptions(assignment, requireNonNull(command), terminal));
        options = saved.isPresent() ? saved.get().forGrade() : options;
        options.requireConsistent();
        List<Path> starter = saved.map(SavedOptions::starter).orElse(options.starter);
        try (LabOptions problems = new LabOptions(options.exam, saved)) {
            Roster roster = readRoster();
            Outputs<Gradebook> reports = reports(Lists.concat(problems.paths(), starter));
            Optional<GradebookFile> scores =
                    options.gradebook.file(options.roster, saved.map(settings -> settings.file.title()), reports);
            if (scores.isPresent()) {
                scores.get().requireWholeScores(options.exam.judging());
            }
            GradeOptions grading = withOverrides(GradeOptions.defaults(), reports)
                    .withRoster(roster)
                    .withLate(options.late())
                    .withStarter(starter)
                    .withTeachersFiles(reports.paths())
                    .withFreshFailures(options.studentPages != null && !options.showSecret);
            JudgeSettings.Memory memory = options.rerun ? JudgeSettings.Memory.RECORD : JudgeSettings.Memory.REUSE;
            Lab lab =
                    problems.open(options.exam.judging(), options.exam.judge.opener(reports.paths(), memory), terminal);
            try (Classroom classroom = Classroom.open(
                    download,
                    problems.judge().languages(),
                    scores.flatMap(GradebookFile::outOf).map(grading::withOutOf).orElse(grading))) {
                if (scores.isPresent()) {
                    scores.get().requireSameAssignment(download, classroom);
                }
                Gradebook book;
                try (Progress progress = terminal.progress(Message.of("cli.grading"))) {
                    book = classroom.grade(problems.judge(), lab, progress);
                }
                deliver(book, reports, scores);
                return book.hasJudgeError() ? Exit.JUDGE_FAULT : Exit.OK;
            }
        }
    }

    private void deliver(Gradebook book, Outputs<Gradebook> reports, Optional<GradebookFile> scores)
            throws IOException {
        GradeView.print(book, reports.screen());
        book.notes().forEach(terminal::warn);
        book.problems().forEach(problem -> CheckView.reportJudgeErrors(problem.check(), terminal));
        reports.write(book);
        if (scores.isPresent()) {
            scores.get().warnings().forEach(terminal::warn);
            scores.get().write(book, terminal.language().forPeople()).forEach(terminal::note);
        }
        if (options.studentPages != null) {
            HtmlReport.writeStudentPages(
                            book,
                            !options.showSecret,
                            options.studentPages,
                            terminal.language().forPeople())
                    .forEach(terminal::warn);
        }
        ask(book.questions());
    }

    private Roster readRoster() throws IOException {
        Path file = options.roster;
        if (file == null) {
            return Roster.NONE;
        }
        Roster roster = Roster.read(file);
        terminal.note(Messages.escaped(Message.of(
                "cli.roster-read",
                file,
                roster.students().size(),
                roster.students().get(0))));
        return roster;
    }

    private GradeOptions withOverrides(GradeOptions grading, Outputs<Gradebook> reports) throws IOException {
        Path file = options.overrides;
        if (file != null && !Files.exists(file)) {
            reports.reserve("--overrides", file);
            return grading;
        }
        return file == null ? grading : grading.withOverrides(file);
    }

    private Outputs<Gradebook> reports(List<Path> inputs) throws IOException {
        if (options.exam.reports.csv != null) {
            RosterGuard.requireNoRosterAt(options.exam.reports.csv);
        }
        Outputs<Gradebook> reports = options.exam.gradebookReports(
                terminal,
                Lists.concat(
                        Outputs.present(download, options.roster),
                        options.overrides == null ? List.of() : OverridesFile.withNotes(options.overrides),
                        inputs),
                HtmlReport::of);
        if (options.studentPages != null) {
            reports.reserveFolder("--student-pages", options.studentPages);
        }
        return reports;
    }

    /** The file may be open in a spreadsheet, which must not cost the run its results. */
    private void ask(OpenQuestions open) throws InterruptedIOException {
        Path file = options.overrides;
        int count = open.questions().size();
        try {
            if (file != null) {
                open.writeTo(file, terminal.language().forPeople());
            }

            if (count > 0) {
                terminal.note(
                        file == null
                                ? Message.of("overrides.offer", count)
                                : Message.of("overrides.waiting", file, count));
            }
        } catch (InterruptedIOException stopping) {
            throw stopping;
        } catch (IOException e) {
            terminal.warn(Message.of("overrides.not-updated", requireNonNull(file), Messages.describe(e)));
        }
    }
}
