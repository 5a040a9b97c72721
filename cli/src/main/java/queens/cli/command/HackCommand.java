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
import queens.checker.Verdict;
import queens.cli.option.JudgeOptions;
import queens.cli.option.LimitOptions;
import queens.cli.option.PartOptions;
import queens.cli.option.ProblemOption;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Outputs;
import queens.cli.terminal.Terminal;
import queens.cli.terminal.TerminalListener;
import queens.cli.view.HackView;
import queens.generator.SuiteRequest;
import queens.problem.Boards;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.catalogue.Problems;
import queens.support.Message;
import queens.support.files.FileBatch;
import queens.support.text.Excerpt;
import queens.workbench.ProblemRequest;
import queens.workbench.check.RunConditions;
import queens.workbench.hack.Hack;
import queens.workbench.hack.HackOptions;
import queens.workbench.report.HtmlReport;

@Command(
        name = "hack",
        footer = {
            "  queens hack my.cpp",
            "  queens hack my.cpp --fix --html why.html",
            "  queens hack my.cpp --spec input.txt --solution brute.py",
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

    @Option(names = "--tests", paramLabel = "TESTS", descriptionKey = "help.hack.tests")
    private @Nullable Path tests;

    @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "help.hack.time")
    private Duration time = HackOptions.USUAL_TIME;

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

        ProblemRequest request = PartOptions.request(List.of(problemOption, checker, solution, generator, validator));
        Outputs<ProblemInput> outputs = new Outputs<ProblemInput>(
                        terminal,
                        Stream.concat(Outputs.present(program, suite, tests).stream(), request.paths().stream())
                                .toList())
                .bytes("--out", out, input -> input.content().read());
        if (html != null) {
            outputs.reserve("--html", html);
        }
        HackOptions options = new HackOptions(
                request,
                Optional.ofNullable(tests),
                Optional.ofNullable(suite),
                Optional.ofNullable(maxSize),
                limits.change(terminal),
                time,
                seed,
                fix);
        Hack hack = Hack.run(
                program, options, judgeOptions.settings(Problems.DEFAULT, outputs.paths()), new Steps(outputs));
        if (fix && hack.problem().parts().interaction().isPresent()) {
            terminal.note(Message.of("fix.interactive"));
        } else if (fix && hack.failure().isPresent()) {
            HackView.printFixes(hack.fixes(), outputs.screen());
        }
        if (html != null && hack.check().isEmpty()) {
            terminal.note(Message.of("fix.no-page", html));
        } else if (html != null) {
            String page = HtmlReport.of(hack.check().get(), terminal.language().forPeople());
            FileBatch.write(html, page.getBytes(UTF_8)).forEach(terminal::warn);
        }
        return hack.failure().isEmpty() && hack.search().build().verdict() == Verdict.AC ? Exit.OK : Exit.REJECTED;
    }

    /** Prints each step as it ends. */
    private final class Steps extends TerminalListener implements Hack.Listener {
        private final Outputs<ProblemInput> outputs;
        private final Terminal screen;

        Steps(Outputs<ProblemInput> outputs) {
            super(terminal);
            this.outputs = outputs;
            this.screen = outputs.screen();
        }

        @Override
        public void started(ProblemDefinition problem, RunConditions conditions) {
            String name = Excerpt.name(program.toString());
            screen.print(
                    problem.id().isPresent()
                            ? Message.of(
                                    "view.hacking-built-in",
                                    name,
                                    problem.title(),
                                    conditions.limits(),
                                    conditions.sandbox())
                            : Message.of("view.hacking", name, conditions.limits(), conditions.sandbox()));
            screen.flush();
        }

        @Override
        public void searched(Hack hack) throws IOException {
            HackView.print(hack, Optional.ofNullable(out), screen);
            if (hack.failure().isPresent()) {
                outputs.write(hack.failure().get().input());
            }
            screen.flush();
        }

        @Override
        public void warned(Message note) {
            terminal.warn(note);
        }

        @Override
        public void addedToFolder(Path input) {
            screen.print(Message.of("view.added-file", Excerpt.name(input.toString())));
            screen.flush();
        }

        @Override
        public void added(ProblemDefinition problem, String test) {
            screen.print(
                    problem.boards().flatMap(Boards::counted).isPresent()
                            ? Message.of("view.added", test)
                            : Message.of("view.added-input", test));
            screen.flush();
        }
    }
}
