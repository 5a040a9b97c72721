package queens.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queens.board.Board;
import queens.board.Input;
import queens.board.Problem;
import queens.generator.Family;
import queens.generator.Generator;
import queens.generator.SuiteRequest;
import queens.suite.LeftBehind;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.TestSet;
import queens.support.files.FolderLock;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.verify.Audit;
import queens.workbench.verify.Inspection;

@Command(
        name = "generate",
        description = "Write a suite chosen by the mistakes that it catches, or print one board.",
        footer = {
            "  queens generate --out tests --seed 7",
            "  queens generate --out stronger --include old-tests",
            "  queens generate --family planted --size 8 --blocked 0.3"
        })
final class GenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--out", paramLabel = "DIR", description = "Write a suite to this folder.")
    private @Nullable Path out;

    @Mixin
    private ProblemOption problemOption = new ProblemOption();

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same bytes (default: 1).")
    private @Nullable Long seed;

    @Option(names = "--max-n", paramLabel = "N", description = "The suite's bound on n (default: 8; 12 for n-queens).")
    private @Nullable Integer maxSize;

    @Option(names = "--count", paramLabel = "N", description = "The number of tests (default: at most 30).")
    private @Nullable Integer count;

    @Option(names = "--include", paramLabel = "TESTS", description = "Keep these tests, and add what they lack.")
    private @Nullable Path include;

    @Option(
            names = "--force",
            description =
                    "Accept a folder that has files. Only generated tests are replaced; a suite's seed, bound and count stay unless given.")
    private boolean force;

    @Option(names = "--family", paramLabel = "NAME", description = "Print one board instead: ${COMPLETION-CANDIDATES}.")
    private @Nullable Family family;

    @Option(names = "--size", paramLabel = "N", description = "That board's size (default: 8).")
    private @Nullable Integer size;

    @Option(
            names = "--blocked",
            paramLabel = "FRACTION",
            description = "For random and planted, the share of blocked cells (default: by the seed).")
    private @Nullable Double blocked;

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (family != null && out == null && maxSize == null && count == null && include == null && !force) {
            printBoard(family);
        } else if (out != null && family == null && size == null && blocked == null) {
            // The old suite's seed and bound are read only once an interrupted run's commit is finished.
            FolderLock lock = FolderLock.of(out);
            try (lock) {
                writeSuite(out);
            }
        } else {
            throw new RequestException(
                    "give either --out DIR (with --max-n, --count, --include, --force) or --family NAME (with --size, --blocked)");
        }
        return Exit.OK;
    }

    private void printBoard(Family family) throws IOException {
        int n = Converters.within(
                "--size", size == null ? 8 : size, 1, problemOption.orDefault().sizeLimit());
        long chosenSeed = seed == null ? SuiteRequest.DEFAULT_SEED : seed;
        Optional<Board> board = blocked == null ? family.board(n, chosenSeed) : family.board(n, chosenSeed, blocked);
        terminal.print(board.orElseThrow(() ->
                        new RequestException("there is no " + family + " board with n = " + n + "; try another --size"))
                .toString()
                .strip());
    }

    private void writeSuite(Path folder) throws IOException {
        Optional<SuiteInfo> existing = SuiteInfo.in(folder);
        SuiteRequest usual = existing.map(SuiteRequest::of)
                .orElse(SuiteRequest.of(problemOption.orDefault(), SuiteRequest.DEFAULT_SEED));
        Problem problem = problemOption.asked().orElse(usual.problem());
        int bound = usual.maxSize();
        List<Input> included = List.of();
        Optional<Limits> limits = Optional.empty();
        if (include != null) {
            try (TestSet set = TestSet.open(include)) {
                Inspection old = Inspection.of(set, problemOption.asked(), Optional.ofNullable(maxSize));
                if (old.tests().size() < set.tests().size()) {
                    throw new RequestException(
                            include + " has tests that cannot be kept:\n" + String.join("\n", old.faults()));
                }
                old.faults().forEach(fault -> terminal.warn(fault + "; the new suite has the right one"));
                problem = old.problem();
                if (existing.isEmpty()) {
                    bound = old.maxSize();
                    limits = Optional.of(set.limits());
                }
                if (!Files.isSameFile(include, folder)) {
                    warnOfWhatStays(set, folder, existing);
                }
                included = old.tests().stream().map(Audit.Test::input).toList();
            }
        }
        SuiteRequest request = new SuiteRequest(
                problem,
                seed == null ? usual.seed() : seed,
                maxSize == null ? bound : maxSize,
                count == null ? usual.count() : OptionalInt.of(count),
                included,
                limits);
        Generator.Result result = Generator.generate(request, folder, force);
        terminal.print("Wrote " + result.tests() + " tests for " + problem + " with n up to " + request.maxSize()
                + " and seed " + request.seed() + " to " + Excerpt.name(folder.toString())
                + (result.kept() == 0
                        ? "."
                        : ": the samples, " + result.kept() + " kept from before, and what those lack."));
        if (!result.uncaught().isEmpty()) {
            terminal.warn("so few tests let " + result.uncaught().size() + " known mistakes through, such as "
                    + result.uncaught().get(0) + "; raise --count");
        }
    }

    private void warnOfWhatStays(TestSet set, Path folder, Optional<SuiteInfo> existing) throws IOException {
        set.notes().forEach(terminal::warn);
        Messages.inEnglish(LeftBehind.in(set, set.submissions().values())).forEach(terminal::warn);
        if (!set.submissions().isEmpty()) {
            terminal.warn("only the tests of " + set.label() + " are kept; copy its example programs to "
                    + folder.resolve("submissions") + " yourself: "
                    + String.join(", ", set.submissions().keySet()));
        }
        existing.map(SuiteInfo::limits)
                .filter(kept -> !set.limits().equals(kept) && !set.limits().equals(Limits.DEFAULT))
                .ifPresent(kept -> terminal.warn("not carried over from " + set.label() + ": the limits ("
                        + set.limits() + "); the suite keeps its own (" + kept + ")"));
    }
}
