package queens.generator;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import queens.board.Board;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.generator.boards.BoardAnswers;
import queens.generator.selection.Candidate;
import queens.generator.selection.CandidatePool;
import queens.generator.selection.TestChooser;
import queens.generator.store.SuiteFolder;
import queens.generator.store.SuiteWriter;
import queens.solver.Solver;
import queens.solver.mistakes.Mistake;
import queens.suite.Limits;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.FolderLock;

/** Writes suites. The same request gives the same bytes on any JDK, system and locale. */
public final class Generator {
    private static final String INCLUDED = "included";
    private static final String HACK = "hack";

    /**
     * What was written.
     *
     * @param tests how many tests the suite now has
     * @param kept how many of them the generator did not choose: included, edited or added by a hack
     * @param uncaught mistakes that the suite lets through because it is too small
     * @param notes where the files that it replaced were kept, if it kept any
     */
    public record Result(int tests, int kept, List<Mistake> uncaught, List<Message> notes) {}

    private Generator() {}

    /** With {@code force}, a folder that has files is accepted, and only tests that the generator wrote are replaced. */
    public static Result generate(SuiteRequest request, Path out, boolean force) throws IOException {
        try (FolderLock lock = FolderLock.of(out)) {
            if (!force) {
                SuiteWriter.requireEmpty(out);
            }
            return generate(request, out, lock);
        }
    }

    private static Result generate(SuiteRequest request, Path out, FolderLock lock) throws IOException {
        Problem problem = request.problem();
        Optional<SuiteInfo> before = SuiteInfo.in(out);
        if (before.isPresent()
                && !(before.get().fitsFormatOne() && before.get().counted().equals(Optional.of(problem)))) {
            throw new RequestException(Message.of(
                    "generator.other-problem", out, before.get().problem().orElse("custom")));
        }
        try (SuiteFolder folder = new SuiteFolder(out, problem, lock)) {
            Map<Board, String> kept = folder.dropGenerated();
            Set<Board> known = new HashSet<>(kept.keySet());
            known.addAll(TestChooser.samples(problem));
            List<Input> included = request.included().stream()
                    .filter(input -> known.add(input.board()))
                    .toList();
            int largest = known.stream().mapToInt(Board::size).max().orElseThrow();
            if (largest > Math.max(request.maxSize(), TestChooser.SAMPLE_SIZE)) {
                throw new RequestException(Message.of("generator.kept-too-large", largest, request.maxSize()));
            }
            List<Board> existing =
                    new ArrayList<>(included.stream().map(Input::board).toList());
            kept.forEach((board, family) -> {
                if (family.equals(INCLUDED)) {
                    existing.add(board);
                }
            });
            TestChooser.Plan plan =
                    new TestChooser(request, Mistake.catalogue(problem)).plan(existing, List.copyOf(kept.keySet()));
            Map<Input, TestChooser.Choice> tests = new LinkedHashMap<>();
            // Every suite has the samples and the open boards, and the setter may have made one of those their own.
            plan.choices().stream()
                    .filter(choice -> !kept.containsKey(choice.candidate().board()))
                    .forEach(choice ->
                            tests.put(Input.of(problem, choice.candidate().board()), choice));
            int chosen = tests.size();
            included.forEach(input -> tests.put(
                    input,
                    new TestChooser.Choice(
                            new Candidate(input.board(), INCLUDED, ""), false, "kept from existing tests")));
            write(problem, tests, folder);
            folder.describe(new SuiteInfo(
                    Optional.of(problem.id()),
                    request.maxSize(),
                    request.limits().or(() -> before.map(SuiteInfo::limits)).orElse(Limits.DEFAULT),
                    request.command(),
                    Map.of()));
            List<Message> notes = folder.commit();
            return new Result(folder.size(), folder.size() - chosen, plan.uncaught(), notes);
        }
    }

    /** The boards that the problem's statement shows. */
    public static List<Board> samples(Problem problem) {
        return TestChooser.samples(problem);
    }

    /** Adds a counterexample to a suite, where it outlives a forced {@link #generate}, and returns the test's name. */
    public static String addHack(Path suite, Board board, String purpose) throws IOException {
        try (FolderLock lock = FolderLock.of(suite)) {
            return addHack(suite, board, purpose, lock);
        }
    }

    private static String addHack(Path suite, Board board, String purpose, FolderLock lock) throws IOException {
        SuiteInfo info = SuiteInfo.in(suite)
                .orElseThrow(() -> new RequestException(Message.of("generator.not-a-suite", suite, SuiteInfo.FILE)));
        if (board.size() > info.bound()) {
            throw new RequestException(Message.of("generator.hack-too-large", board.size(), info.bound()));
        }
        try (TestSet set = TestSet.open(suite)) {
            for (TestCase test : set.tests()) {
                if (BoardParser.parse(
                                test.input().read(), test.name(), info.counted().orElseThrow())
                        .board()
                        .equals(board)) {
                    return keep(suite, test.name(), purpose);
                }
            }
        }
        try (SuiteFolder folder = new SuiteFolder(suite, info.counted().orElseThrow(), lock)) {
            TestChooser.Choice choice = new TestChooser.Choice(new Candidate(board, HACK, ""), false, purpose);
            String name = folder.add(
                    Input.of(info.counted().orElseThrow(), board),
                    BoardAnswers.confirmed(info.counted().orElseThrow(), board),
                    choice,
                    folder.digits(1));
            folder.commit();
            return name;
        }
    }

    /** A small board within the bound that catches each mistake; those that none is found for are left out. */
    public static Map<Mistake, Board> catchingBoards(Problem problem, List<Mistake> mistakes, int maxSize) {
        Map<Mistake, Board> found = new LinkedHashMap<>();
        List<Board> boards = mistakes.isEmpty()
                ? List.of()
                : CandidatePool.of(problem, Math.min(maxSize, Mistake.MAX_SIZE), SuiteRequest.DEFAULT_SEED, 0).stream()
                        .map(Candidate::board)
                        .sorted(Comparator.comparingInt(Board::size).thenComparingInt(Board::blockedCount))
                        .toList();
        for (Mistake mistake : mistakes) {
            boards.stream()
                    .filter(board -> mistake.isCaughtBy(board, Solver.count(problem, board)))
                    .findFirst()
                    .ifPresent(board -> found.put(mistake, board));
        }
        return found;
    }

    /** The suite has the board already. Unless every suite has it, it stops being the generator's to replace. */
    private static String keep(Path suite, String test, String purpose) throws IOException {
        Optional<Manifest> manifest = Manifest.in(suite);
        String family = manifest.map(rows -> rows.family(test)).orElse("");
        if (manifest.isPresent()
                && Candidate.isGenerated(family)
                && !family.equals(Family.OPEN.id())
                && !test.startsWith("sample/")) {
            manifest.get().describe(test, HACK, "", purpose);
            try (FileBatch batch = new FileBatch()) {
                manifest.get().addTo(batch, suite);
                batch.commit();
            }
        }
        return test;
    }

    private static void write(Problem problem, Map<Input, TestChooser.Choice> tests, SuiteFolder folder)
            throws IOException {
        Map<Board, Long> answers = BoardAnswers.ofAll(
                tests.keySet().stream().map(Input::board).toList(), board -> BoardAnswers.confirmed(problem, board));
        int digits = folder.digits(tests.size());
        for (Map.Entry<Input, TestChooser.Choice> test : tests.entrySet()) {
            folder.add(test.getKey(), requireNonNull(answers.get(test.getKey().board())), test.getValue(), digits);
        }
    }
}
