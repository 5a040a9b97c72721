package queens.generator;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import queens.board.Board;
import queens.board.BoardFormatException;
import queens.board.BoardParser;
import queens.board.Input;
import queens.board.Problem;
import queens.solver.Solver;
import queens.suite.FileTree;
import queens.suite.Manifest;
import queens.suite.RequestException;
import queens.suite.Requests;
import queens.suite.SuiteInfo;
import queens.suite.SuiteLock;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.support.files.FileBatch;
import queens.support.files.FolderLock;
import queens.support.files.Names;
import queens.support.files.Sha256;

/**
 * Recomputes the answers in any folder of tests. It never writes an input, and writes nothing if one is bad or
 * if the answers look like another problem's.
 */
public final class Regenerator {
    /**
     * A file that is out of date.
     *
     * @param before what an answer file held; empty if it was missing, and for the manifest
     * @param after the right answer; empty for the manifest
     */
    public record Change(String file, Optional<String> before, OptionalLong after) {}

    /** The folder's tests and what was, or would be, changed. */
    public record Result(Problem problem, int tests, List<Change> changes, List<String> notes) {}

    private record Test(TestFiles.Pair files, Input input, String sha256) {}

    private Regenerator() {}

    /**
     * Brings a folder's answers and manifest up to date.
     *
     * @param asked if empty, the suite's own problem, else the one that the answers fit, else 2n-queens
     * @param write false to only find out what is stale
     */
    public static Result regenerate(Path folder, Optional<Problem> asked, boolean write) throws IOException {
        return regenerate(folder, asked, write, false);
    }

    /** With {@code force}, even answers that look like another problem's are replaced, and each is kept as NAME.bak. */
    public static Result regenerate(Path folder, Optional<Problem> asked, boolean write, boolean force)
            throws IOException {
        if (Files.isRegularFile(folder)) {
            throw new RequestException(folder + " is not a folder; unpack an archive before you regenerate it");
        }
        if (!write) {
            return run(folder, asked, Optional.empty(), force);
        }
        return Requests.run(() -> {
            try (FolderLock lock = SuiteLock.around(folder);
                    FileBatch batch = new FileBatch(lock)) {
                Result result = run(folder, asked, Optional.of(batch), force);
                batch.commit();
                return result;
            }
        });
    }

    private static Result run(Path folder, Optional<Problem> asked, Optional<FileBatch> batch, boolean force)
            throws IOException {
        try (FileTree tree = FileTree.open(folder, FileTree.Links.FOLLOW)) {
            SuiteLock.requireFinished(folder, tree);
            TestFiles files = TestFiles.in(tree);
            if (files.pairs().isEmpty()) {
                throw new RequestException(folder + " has no inputs: expected files such as 1.in or input1.txt");
            }
            Optional<Problem> stated = statedProblem(folder, tree, asked);
            // To a mere check of a suite, a garbled answer is one more stale one.
            if (!force && (batch.isPresent() || stated.isEmpty())) {
                OldAnswers.requireCounts(folder, files);
            }
            Optional<Problem> known = stated.or(() -> asked);
            Problem problem = known.isPresent() ? known.get() : guessProblem(files);
            List<Test> tests = readAll(folder, files, problem);
            Map<Board, Long> answers = Answers.ofAll(
                    tests.stream().map(test -> test.input().board()).toList(), board -> Solver.count(problem, board));
            OldAnswers old = new OldAnswers();
            Map<TestFiles.Pair, Change> stale = compare(tests, answers, old);
            if (!force && known.isEmpty()) {
                old.requireFit(folder, problem);
            }
            List<Change> changes = new ArrayList<>(stale.values());
            List<String> notes = new ArrayList<>(files.notes());
            if (batch.isPresent()) {
                if ((force || (stated.isEmpty() && old.mostlyDisagree())) && backUp(stale, batch.get())) {
                    notes.add((force ? "" : old.disagreement(problem) + ", so ")
                            + "each answer that was replaced is kept beside it as NAME.bak (or .bak2, and so on)");
                }
                for (Map.Entry<TestFiles.Pair, Change> change : stale.entrySet()) {
                    batch.get()
                            .add(
                                    answerPath(folder, change.getKey()),
                                    Answers.file(change.getValue().after().orElseThrow()));
                }
            }
            Optional<Manifest> manifest = Manifest.in(folder);
            if (manifest.isPresent() && update(manifest.get(), tests, answers)) {
                changes.add(new Change(Manifest.FILE, Optional.empty(), OptionalLong.empty()));
                if (batch.isPresent()) {
                    batch.get()
                            .add(folder.resolve(Manifest.FILE), manifest.get().bytes());
                }
            }
            return new Result(problem, tests.size(), List.copyOf(changes), List.copyOf(notes));
        }
    }

    private static Map<TestFiles.Pair, Change> compare(List<Test> tests, Map<Board, Long> answers, OldAnswers old)
            throws IOException {
        Map<TestFiles.Pair, Change> stale = new LinkedHashMap<>();
        for (Test test : tests) {
            long answer = requireNonNull(answers.get(test.input().board()));
            Optional<FileTree.Entry> file = test.files().answer();
            Optional<String> before =
                    file.isPresent() ? Optional.of(file.get().content().text().strip()) : Optional.empty();
            old.add(test.input().board(), before.orElse(""), answer);
            if (!before.equals(Optional.of("" + answer))) {
                stale.put(test.files(), new Change(test.files().answerName(), before, OptionalLong.of(answer)));
            }
        }
        return stale;
    }

    /** Says whether there was anything to keep. */
    private static boolean backUp(Map<TestFiles.Pair, Change> stale, FileBatch batch) throws IOException {
        boolean any = false;
        for (Map.Entry<TestFiles.Pair, Change> change : stale.entrySet()) {
            if (!change.getValue().before().orElse("").isEmpty()) {
                batch.backUp(
                        change.getKey().answer().flatMap(FileTree.Entry::path).orElseThrow());
                any = true;
            }
        }
        return any;
    }

    private static Optional<Problem> statedProblem(Path folder, FileTree tree, Optional<Problem> asked)
            throws IOException {
        for (String name : tree.files().keySet()) {
            if (name.endsWith("/" + SuiteInfo.FILE)) {
                throw new RequestException(folder + " holds a suite of its own; regenerate "
                        + folder.resolve(Names.folder(name)) + " itself");
            }
        }
        Optional<Problem> stated = SuiteInfo.around(folder).map(SuiteInfo::problem);
        if (stated.isEmpty()) {
            stated = SuiteInfo.markedIn(tree).map(SuiteInfo::problem);
        }
        if (stated.isPresent() && asked.isPresent() && !stated.equals(asked)) {
            throw new RequestException(folder + " is a suite for " + stated.get() + ", not " + asked.get());
        }
        return stated;
    }

    private static Problem guessProblem(TestFiles files) throws IOException {
        return ProblemDetector.detect(files.pairs().stream()
                        .flatMap(pair -> pair.answer().stream()
                                .map(answer -> new TestCase(
                                        pair.name(), false, pair.input().content(), answer.content())))
                        .toList())
                .orElse(Problem.TWO_N_QUEENS);
    }

    private static List<Test> readAll(Path folder, TestFiles files, Problem problem) throws IOException {
        List<Test> tests = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (TestFiles.Pair pair : files.pairs()) {
            try (InputStream in = Files.newInputStream(pair.input().path().orElseThrow())) {
                byte[] bytes = in.readNBytes(BoardParser.MAX_BYTES + 1);
                tests.add(new Test(
                        pair,
                        BoardParser.parse(bytes, folder + "/" + pair.input().name(), problem),
                        Sha256.of(bytes)));
            } catch (BoardFormatException e) {
                faults.add(String.valueOf(e.getMessage()));
            }
        }
        if (!faults.isEmpty()) {
            throw new RequestException(String.join("\n", faults) + "\nnothing was changed");
        }
        return tests;
    }

    private static Path answerPath(Path folder, TestFiles.Pair pair) {
        Path input = pair.input().path().orElseThrow();
        boolean beside =
                Names.folder(pair.answerName()).equals(Names.folder(pair.input().name()));
        return pair.answer()
                .flatMap(FileTree.Entry::path)
                .orElseGet(() -> beside
                        ? input.resolveSibling(Names.fileName(pair.answerName()))
                        : folder.resolve(pair.answerName()));
    }

    private static boolean update(Manifest manifest, List<Test> tests, Map<Board, Long> answers) {
        Set<String> gone = new HashSet<>(manifest.tests());
        tests.forEach(test -> gone.remove(test.files().name()));
        gone.forEach(manifest::remove);
        Set<String> listed = Set.copyOf(manifest.tests());
        boolean changed = false;
        for (Test test : tests) {
            String name = test.files().name();
            if (!listed.contains(name)) {
                manifest.describe(name, "added", "", "added by the setter");
            } else if (Candidate.isGenerated(manifest.family(name))
                    && manifest.describesAnother(name, test.input(), test.sha256())) {
                manifest.describe(name, SuiteFolder.EDITED, "", "changed after it was generated");
            }
            changed |= manifest.record(
                    name,
                    test.input().board(),
                    test.sha256(),
                    requireNonNull(answers.get(test.input().board())));
        }
        return changed || !gone.isEmpty();
    }
}
