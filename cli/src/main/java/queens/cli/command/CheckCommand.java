package queens.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import queens.checker.JudgeException;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.cli.option.ExamOptions;
import queens.cli.option.LabOptions;
import queens.cli.option.SavedOptions;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.CheckView;
import queens.cli.view.GradeView;
import queens.cli.view.TryoutView;
import queens.support.Lists;
import queens.support.Message;
import queens.support.files.SaveWatcher;
import queens.support.message.Messages;
import queens.workbench.check.Check;
import queens.workbench.check.Tryout;
import queens.workbench.grade.Classroom;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;
import queens.workbench.report.CsvReport;
import queens.workbench.report.HtmlReport;
import queens.workbench.report.JsonReport;
import queens.workbench.report.JunitReport;

@Command(
        name = "check",
        footer = {
            "  queens check my.cpp",
            "  queens check my.cpp --tests samples.txt --watch",
            "  queens check Main.java --tests data.zip --time-limit 2 --html report.html",
            "  queens check eight.py --problem n-queens --no-sandbox"
        })
final class CheckCommand implements Callable<Integer> {
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

    private final Terminal terminal;

    @Parameters(paramLabel = "PROGRAM", arity = "1..*", descriptionKey = "help.check.argument")
    private List<Path> programs = new ArrayList<>();

    @Mixin
    private ExamOptions options = new ExamOptions();

    @Option(names = "--sanitize", descriptionKey = "help.check.sanitize")
    private boolean sanitize;

    @Option(names = "--watch", descriptionKey = "help.check.watch")
    private boolean watch;

    @Option(names = "--all", descriptionKey = "help.check.all")
    private boolean all;

    @Spec
    private @Nullable CommandSpec command;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (!watch) {
            return checkOnce(paths -> {});
        }
        SaveWatcher watcher = new SaveWatcher();
        watcher.ignore(options.reportFiles());
        watcher.watch(Lists.concat(programs, Outputs.present(options.assignment)));
        while (true) {
            checkDespiteFaults(watcher);
            terminal.note(Message.of("cli.watching"));
            if (!terminal.flush()) {
                return Exit.OK;
            }
            watcher.awaitSave();
            terminal.note(Message.of(
                    "cli.saved-again", LocalTime.now(ZoneId.systemDefault()).format(CLOCK)));
        }
    }

    /** A file may be missing or half written, and the next save may mend that. No save brings a sandbox. */
    private void checkDespiteFaults(SaveWatcher watcher) throws IOException {
        try {
            try {
                checkOnce(watcher::watch);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        } catch (IOException e) {
            if (e instanceof InterruptedIOException || (e instanceof JudgeException fault && fault.isNoSandbox())) {
                throw e;
            }
            terminal.error(Messages.describe(e));
        }
    }

    /** {@code reading} is told of the problems' files before they are read. */
    private int checkOnce(Consumer<List<Path>> reading) throws IOException {
        Path assignment = options.assignment;
        Optional<SavedOptions> saved = assignment == null
                ? Optional.empty()
                : Optional.of(new SavedOptions(assignment, requireNonNull(command), terminal));
        options = saved.isPresent() ? saved.get().forCheck() : options;
        try (LabOptions problems = new LabOptions(options, saved)) {
            reading.accept(problems.watchedPaths());
            List<Submission> submissions = new ArrayList<>();
            for (Path program : programs) {
                submissions.add(Submission.of(program));
            }
            return problems.hasSeveral()
                    ? checkLab(submissions, problems, saved.orElseThrow().starter())
                    : check(submissions, problems);
        }
    }

    private int check(List<Submission> submissions, LabOptions problems) throws IOException {
        Outputs<Check> reports = new Outputs<Check>(terminal, Lists.concat(programs, problems.paths()))
                .csv(options.reports.csv, CsvReport::of)
                .data("--json", options.reports.json, JsonReport::of)
                .data("--junit", options.junit, JunitReport::of)
                .page("--html", options.reports.html, HtmlReport::of);
        // A report holds verdicts, so with one a lone input is refused.
        List<Tryout> tryouts = options.reportFiles().isEmpty()
                ? problems.tryOut(submissions, options.judge.opener(problems.paths()), terminal)
                : List.of();
        if (!tryouts.isEmpty()) {
            tryouts.forEach(tryout -> TryoutView.print(tryout, terminal));
            return tryouts.stream().anyMatch(tryout -> tryout.build().verdict() == Verdict.JE)
                    ? Exit.JUDGE_FAULT
                    : tryouts.stream().allMatch(Tryout::endedWell) ? Exit.OK : Exit.REJECTED;
        }
        Exercise exercise = open(problems, reports).exercises().get(0);
        Check check;
        try (Progress progress = terminal.progress(Message.of("cli.judging"))) {
            check = Check.run(problems.judge(), submissions, exercise.exam(), exercise.judging(), progress);
        }
        CheckView.print(check, reports.screen());
        CheckView.reportJudgeErrors(check, terminal);
        reports.write(check);
        return check.has(Verdict.JE) ? Exit.JUDGE_FAULT : check.allAccepted() ? Exit.OK : Exit.REJECTED;
    }

    private int checkLab(List<Submission> submissions, LabOptions problems, List<Path> starter) throws IOException {
        Outputs<Gradebook> reports = options.gradebookReports(
                terminal,
                Lists.concat(programs, problems.paths()),
                (book, locale) -> HtmlReport.studentPage(book.grades().get(0), book, locale));
        Lab lab = open(problems, reports);
        Gradebook book;
        try (Progress progress = terminal.progress(Message.of("cli.judging"))) {
            book = Classroom.rehearse(problems.judge(), submissions, lab, starter, progress);
        }
        GradeView.printOwn(book, reports.screen());
        book.problems().forEach(problem -> CheckView.reportJudgeErrors(problem.check(), terminal));
        reports.write(book);
        return book.hasJudgeError() ? Exit.JUDGE_FAULT : book.count(Verdict.AC.name()) == 1 ? Exit.OK : Exit.REJECTED;
    }

    private Lab open(LabOptions problems, Outputs<?> reports) throws IOException {
        // A lone program has no one to be hidden from, and may well lie in /usr/bin.
        List<Path> secrets = reports.paths()
                .subList(programs.size() == 1 ? 1 : 0, reports.paths().size());
        return problems.open(
                options.judging().withSanitize(sanitize).withStopAtTimeouts(!all && !options.asksForReport()),
                options.judge.opener(secrets),
                terminal);
    }
}
