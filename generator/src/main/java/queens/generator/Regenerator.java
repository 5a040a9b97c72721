package queens.generator;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
import queens.suite.FileBatch;
import queens.suite.FileTree;
import queens.suite.FolderLock;
import queens.suite.Manifest;
import queens.suite.Names;
import queens.suite.RequestException;
import queens.suite.Sha256;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestFiles;

/** Recomputes the answers in any folder of tests. It never writes an input, and writes nothing if one is bad. */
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
        if (Files.isRegularFile(folder)) {
            throw new RequestException(folder + " is not a folder; unpack an archive before you regenerate it");
        }
        try (FolderLock lock = write ? FolderLock.around(folder) : null;
                FileTree tree = FileTree.open(folder, FileTree.Links.FOLLOW);
                FileBatch batch = lock == null ? new FileBatch() : new FileBatch(lock)) {
            FolderLock.requireFinished(folder, tree);
            TestFiles files = TestFiles.in(tree);
            if (files.pairs().isEmpty()) {
                throw new RequestException(folder + " has no inputs: expected files such as 1.in or input1.txt");
            }
            Optional<Problem> known = knownProblem(folder, tree, asked);
            Problem problem = known.isPresent() ? known.get() : guessProblem(files);
            List<Test> tests = readAll(folder, files, problem);
            Map<Board, Long> answers = Answers.ofAll(
                    tests.stream().map(test -> test.input().board()).toList(), board -> Solver.count(problem, board));
            List<Change> changes = new ArrayList<>();
            Map<Board, String> replaced = new HashMap<>();
            for (Test test : tests) {
                long answer = requireNonNull(answers.get(test.input().board()));
                Optional<FileTree.Entry> file = test.files().answer();
                Optional<String> before = file.isPresent()
                        ? Optional.of(file.get().content().text().strip())
                        : Optional.empty();
                if (!before.equals(Optional.of("" + answer))) {
                    changes.add(new Change(test.files().answerName(), before, OptionalLong.of(answer)));
                    before.filter(text -> !text.isEmpty())
                            .ifPresent(text -> replaced.put(test.input().board(), text));
                    if (write) {
                        batch.add(answerPath(folder, test.files()), Answers.file(answer));
                    }
                }
            }
            if (known.isEmpty() && problem != Problem.N_QUEENS && mostlyFitNQueens(replaced)) {
                throw new RequestException("the answers in " + folder + " that are wrong for " + problem
                        + " are right for n-queens; say which is meant with --problem. Nothing was changed");
            }
            Optional<Manifest> manifest = Manifest.in(folder);
            if (manifest.isPresent() && update(manifest.get(), tests, answers)) {
                changes.add(new Change(Manifest.FILE, Optional.empty(), OptionalLong.empty()));
                if (write) {
                    batch.add(folder.resolve(Manifest.FILE), manifest.get().bytes());
                }
            }
            batch.commit();
            return new Result(problem, tests.size(), List.copyOf(changes), files.notes());
        }
    }

    /** Large boards are left out of the guess, so it is checked before it costs any answers. */
    private static boolean mostlyFitNQueens(Map<Board, String> answers) {
        long fitting = answers.entrySet().stream()
                .filter(answer -> answer.getValue().equals("" + Solver.count(Problem.N_QUEENS, answer.getKey())))
                .count();
        return fitting > 0 && 2 * fitting >= answers.size();
    }

    private static Optional<Problem> knownProblem(Path folder, FileTree tree, Optional<Problem> asked)
            throws IOException {
        for (String name : tree.files().keySet()) {
            if (name.endsWith("/" + SuiteInfo.FILE)) {
                throw new RequestException(folder + " holds a suite of its own; regenerate "
                        + folder.resolve(Names.folder(name)) + " itself");
            }
        }
        Optional<Problem> stated = SuiteInfo.around(folder).map(SuiteInfo::problem);
        if (stated.isPresent() && asked.isPresent() && !stated.equals(asked)) {
            throw new RequestException(folder + " is a suite for " + stated.get() + ", not " + asked.get());
        }
        return stated.or(() -> asked);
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
