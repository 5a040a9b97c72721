package queens.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queens.board.Board;
import queens.cli.option.Converters;
import queens.cli.option.JudgeOptions;
import queens.cli.option.LimitOptions;
import queens.cli.option.PartOptions;
import queens.cli.option.ProblemOption;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Progress;
import queens.cli.terminal.Terminal;
import queens.generator.Family;
import queens.generator.Generator;
import queens.generator.SuitePlan;
import queens.generator.SuiteRequest;
import queens.problem.ProblemDefinition;
import queens.suite.LimitChange;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;
import queens.workbench.generate.GenerateOptions;
import queens.workbench.generate.ProblemPlanner;

@Command(
        name = "generate",
        footer = {
            "  queens generate --out tests --seed 7",
            "  queens generate --out stronger --include old-tests",
            "  queens generate --out tests --spec input.txt --solution sol.cpp",
            "  queens generate --out tests --generator gen.py --solution sol.cpp",
            "  queens generate --family planted --size 8 --blocked 0.3"
        })
final class GenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--out", paramLabel = "DIR", descriptionKey = "help.generate.out")
    private @Nullable Path out;

    @Mixin
    private ProblemOption problemOption = new ProblemOption();

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "help.generate.seed")
    private @Nullable Long seed;

    @Option(names = "--max-n", paramLabel = "N", descriptionKey = "help.generate.max-n")
    private @Nullable Integer maxSize;

    @Option(names = "--count", paramLabel = "N", descriptionKey = "help.generate.count")
    private @Nullable Integer count;

    @Option(names = "--include", paramLabel = "TESTS", descriptionKey = "help.generate.include")
    private @Nullable Path include;

    @Option(names = "--force", descriptionKey = "help.generate.force")
    private boolean force;

    @Option(names = "--wrong", paramLabel = "FILE", arity = "1..*", descriptionKey = "help.generate.wrong")
    private List<Path> wrong = new ArrayList<>();

    @Option(names = "--subtasks", paramLabel = "N:POINTS,...", descriptionKey = "help.generate.subtasks")
    private @Nullable String subtasks;

    @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "help.generate.time")
    private @Nullable Duration time;

    @Mixin
    private LimitOptions limits = new LimitOptions();

    @Mixin
    private PartOptions.GeneratorOption generator = new PartOptions.GeneratorOption();

    @Mixin
    private PartOptions.SolutionOption solution = new PartOptions.SolutionOption();

    @Mixin
    private PartOptions.ValidatorOption validator = new PartOptions.ValidatorOption();

    @Mixin
    private PartOptions.CheckerOption checker = new PartOptions.CheckerOption();

    @Mixin
    private PartOptions.PickOption pick = new PartOptions.PickOption();

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    @Option(names = "--family", paramLabel = "NAME", descriptionKey = "help.generate.family")
    private @Nullable Family family;

    @Option(names = "--size", paramLabel = "N", descriptionKey = "help.generate.size")
    private @Nullable Integer size;

    @Option(names = "--blocked", paramLabel = "FRACTION", descriptionKey = "help.generate.blocked")
    private @Nullable Double blocked;

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (family != null
                && out == null
                && maxSize == null
                && count == null
                && include == null
                && !force
                && wrong.isEmpty()
                && subtasks == null
                && time == null
                && limits.change(terminal).equals(LimitChange.NONE)
                && request().paths().isEmpty()) {
            printBoard(family);
        } else if (out != null && family == null && size == null && blocked == null) {
            writeSuite(out);
        } else {
            throw new RequestException(Message.of("cli.out-or-family"));
        }
        return Exit.OK;
    }

    private void printBoard(Family family) throws IOException {
        int n = Converters.within(
                "--size",
                size == null ? 8 : size,
                1,
                problemOption.orDefault().scale().sizeLimit());
        long chosenSeed = seed == null ? SuiteRequest.DEFAULT_SEED : seed;
        Optional<Board> board = blocked == null ? family.board(n, chosenSeed) : family.board(n, chosenSeed, blocked);
        Board found = board.orElseThrow(() -> new RequestException(Message.of("cli.no-such-board", family, n)));
        ProblemDefinition problem = problemOption.orDefault();
        terminal.write(problem.boards()
                .orElseThrow()
                .inputFor(found)
                .orElseThrow(() -> new RequestException(Message.of("cli.no-such-input", problem.title())))
                .content()
                .read());
    }

    private ProblemRequest request() {
        return PartOptions.request(List.of(problemOption, generator, solution, validator, checker, pick));
    }

    private void writeSuite(Path folder) throws IOException {
        GenerateOptions options = new GenerateOptions(
                Optional.ofNullable(seed),
                Optional.ofNullable(maxSize),
                Optional.ofNullable(count),
                Optional.ofNullable(include),
                wrong,
                groups(),
                limits.change(terminal),
                Optional.ofNullable(time));
        Generator.Result written;
        try (Session session = new Session(request(), judgeOptions.opener(List.of(folder)));
                Progress progress = terminal.progress(Message.of("cli.choosing-tests"))) {
            written = Generator.generate(new ProblemPlanner(session, options, terminal::warn), folder, force, progress);
        }
        SuitePlan.Summary summary = written.summary();
        written.notes().forEach(terminal::warn);
        summary.warnings().forEach(terminal::warn);
        Message wrote = written.settings().part("spec").isPresent()
                ? Message.of(
                        "view.wrote-spec-suite",
                        written.tests(),
                        summary.problem(),
                        summary.seed(),
                        Excerpt.name(folder.toString()))
                : Message.of(
                        "view.wrote-suite",
                        written.tests(),
                        summary.problem(),
                        written.settings().bound(),
                        summary.seed(),
                        Excerpt.name(folder.toString()));
        terminal.print(
                written.kept() == 0
                        ? Message.of("view.sentence", wrote)
                        : Message.of("view.wrote-and-kept", wrote, written.kept()));
        if (!Messages.isNone(summary.strength())) {
            terminal.print(summary.strength());
        }
    }

    private List<SizeGroup> groups() throws RequestException {
        try {
            return subtasks == null ? List.of() : SizeGroup.parse(subtasks);
        } catch (InvalidValueException e) {
            throw new RequestException(Messages.describe(e), e);
        }
    }
}
