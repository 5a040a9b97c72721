package queens.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queens.checker.Build;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.cli.option.JudgeOptions;
import queens.cli.option.LimitOptions;
import queens.cli.option.PartOptions;
import queens.cli.option.ProblemOption;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.cli.view.HackView;
import queens.generator.SuiteRequest;
import queens.problem.Boards;
import queens.problem.ProblemInput;
import queens.suite.Manifest;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.text.Excerpt;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;
import queens.workbench.fix.Fix;
import queens.workbench.fix.FixSearch;
import queens.workbench.hack.Hack;
import queens.workbench.hack.HackPlan;
import queens.workbench.hack.WrongLine;
import queens.workbench.report.HtmlReport;

@Command(
        name = "hack",
        footer = {
            "  queens hack my.cpp",
            "  queens hack my.cpp --fix --html why.html",
            "  queens hack my.cpp --time 30 --out wrong.in",
            "  queens hack suspect.py --add-to tests"
        })
final class HackCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PROGRAM", descriptionKey = "help.hack.argument")
    private Path program = Path.of("");

    @Option(names = "--fix", descriptionKey = "help.hack.fix")
    private boolean fix;

    @Option(names = "--html", paramLabel = "FILE", descriptionKey = "help.hack.html")
    private @Nullable Path html;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "help.hack.out")
    private @Nullable Path out;

    @Option(names = "--add-to", paramLabel = "DIR", descriptionKey = "help.hack.add-to")
    private @Nullable Path suite;

    @Option(names = "--tests", paramLabel = "DIR", descriptionKey = "help.hack.tests")
    private @Nullable Path tests;

    @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "help.hack.time")
    private Duration time = HackPlan.USUAL_TIME;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "help.hack.seed")
    private long seed = SuiteRequest.DEFAULT_SEED;

    @Option(names = "--max-n", paramLabel = "N", descriptionKey = "help.hack.max-n")
    private @Nullable Integer maxSize;

    @Mixin
    private ProblemOption problemOption = new ProblemOption();

    @Mixin
    private PartOptions.CheckerOption checker = new PartOptions.CheckerOption();

    @Mixin
    private PartOptions.SolutionOption solution = new PartOptions.SolutionOption();

    @Mixin
    private PartOptions.GeneratorOption generator = new PartOptions.GeneratorOption();

    @Mixin
    private PartOptions.ValidatorOption validator = new PartOptions.ValidatorOption();

    @Mixin
    private LimitOptions limits = new LimitOptions();

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    HackCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Submission submission = Submission.of(program);
        if (suite != null && tests != null) {
            throw new RequestException(Message.of("cli.tests-or-add-to"));
        }
        ProblemRequest request = PartOptions.request(List.of(problemOption, checker, solution, generator, validator));
        Outputs<ProblemInput> outputs = new Outputs<ProblemInput>(
                        terminal,
                        Stream.concat(Outputs.present(program, suite, tests).stream(), request.paths().stream())
                                .toList())
                .bytes("--out", out, input -> input.content().read());
        if (html != null) {
            outputs.reserve("--html", html);
        }
        try (Session session = new Session(request, judgeOptions.opener(outputs.paths()))) {
            HackPlan usual = HackPlan.of(
                    session,
                    Optional.ofNullable(suite != null ? suite : tests),
                    Optional.ofNullable(maxSize),
                    time,
                    seed);
            if (suite != null) {
                FileBatch.requireWritable(suite.resolve(Manifest.FILE));
            }
            return hack(submission, usual.withLimits(limits.over(usual.limits(), terminal)), session.judge(), outputs);
        }
    }

    private int hack(Submission submission, HackPlan plan, Judge judge, Outputs<ProblemInput> outputs)
            throws IOException {
        Terminal screen = outputs.screen();
        screen.print(Message.of(
                "view.hacking",
                Excerpt.name(submission.name()),
                plan.problem().title(),
                plan.limits(),
                judge.confinement()));
        screen.flush();
        long start = System.nanoTime();
        Hack hack = plan.run(judge, submission);
        hack.build().notes().forEach(note -> screen.print(Message.of("view.note", note)));
        if (hack.build().verdict() == Verdict.JE) {
            throw new JudgeException(hack.build().why());
        }
        if (hack.failure().isEmpty()) {
            HackView.print(hack, plan.problem(), List.of(), Optional.empty(), screen);
            if (html != null) {
                terminal.note(Message.of("fix.no-page", html));
            }
            return hack.build().verdict() == Verdict.AC ? Exit.OK : Exit.REJECTED;
        }
        WrongLine wrong = new WrongLine(judge, plan, hack);
        HackView.print(hack, plan.problem(), wrong.findings(), Optional.ofNullable(out), screen);
        outputs.write(hack.failure().get().input());
        if (suite != null) {
            String test = plan.addTo(suite, hack.failure().get().input(), program);
            screen.print(
                    plan.problem().boards().flatMap(Boards::counted).isPresent()
                            ? Message.of("view.added", test)
                            : Message.of("view.added-input", test));
        }
        List<Fix> fixes =
                fix ? mend(wrong, hack.build(), Duration.ofNanos(System.nanoTime() - start), screen) : List.of();
        if (html != null) {
            FileBatch.write(
                            html,
                            HtmlReport.of(
                                            wrong.asCheck(submission.name(), fixes),
                                            false,
                                            terminal.language().forPeople())
                                    .getBytes(UTF_8))
                    .forEach(terminal::warn);
        }
        return Exit.REJECTED;
    }

    private List<Fix> mend(WrongLine wrong, Build build, Duration spent, Terminal screen) throws IOException {
        if (!FixSearch.canMend(build)) {
            screen.print(Message.of("fix.other-language"));
            return List.of();
        }
        screen.flush();
        FixSearch.Result result;
        try (Progress progress = terminal.progress(Message.of("fix.searching"))) {
            result = wrong.fix(Optional.ofNullable(suite != null ? suite : tests), spent, progress);
        }
        HackView.printFixes(result, screen);
        return result.fixes();
    }
}
