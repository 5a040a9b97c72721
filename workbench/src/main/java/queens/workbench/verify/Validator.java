package queens.workbench.verify;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.board.BoardParser;
import queens.problem.InputCheck;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.suite.FileTree;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.SuiteLock;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.files.Names;

/** Holds input files to the canonical form and the size bound. */
public final class Validator {
    /**
     * One file's standing.
     *
     * @param fixed whether it was untidy and has been rewritten
     */
    public record Result(Path file, InputCheck check, boolean fixed) {}

    private Validator() {}

    /**
     * Validates files, and the inputs in folders. The problem and the bound default to those of the suite that a file
     * lies in, else to the contest's.
     *
     * @param fix whether to rewrite the files that are untidy but readable
     */
    public static List<Result> validate(
            List<Path> paths, Optional<ProblemDefinition> asked, Optional<Integer> maxSize, boolean fix)
            throws IOException {
        List<Result> results = new ArrayList<>();
        try (Fixes fixes = new Fixes()) {
            if (fix) {
                fixes.lock(paths);
            }
            for (Path path : paths) {
                for (Path file : inputs(path)) {
                    Optional<SuiteInfo> suite = SuiteInfo.around(file);
                    ProblemDefinition problem = asked.or(
                                    () -> suite.map(SuiteInfo::problem).map(Problems::of))
                            .orElse(Problems.DEFAULT);
                    int bound = maxSize.or(() -> suite.map(SuiteInfo::maxSize)).orElse(problem.usualBound());
                    problem.requireBound(bound);
                    InputCheck check;
                    try (InputStream in = Files.newInputStream(file)) {
                        check = problem.validate(in.readNBytes(BoardParser.MAX_BYTES + 1), file.toString(), bound);
                    }
                    if (fix && check.isUntidy()) {
                        fixes.add(
                                path,
                                file,
                                check.input().orElseThrow().content().read());
                    }
                    results.add(new Result(file, check, fix && check.isUntidy()));
                }
            }
            fixes.commit();
        }
        return results;
    }

    private static List<Path> inputs(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            if (Names.extension(path.toString()).equals(".zip")) {
                throw new RequestException(Message.of("verify.is-a-zip", path));
            }
            return List.of(path);
        }
        Path root = path.toRealPath();
        try (FileTree tree = FileTree.open(path, FileTree.Links.FOLLOW)) {
            SuiteLock.requireFinished(path, tree);
            List<Path> files = TestFiles.in(tree).pairs().stream()
                    .map(pair ->
                            path.resolve(root.relativize(pair.input().path().orElseThrow())))
                    .toList();
            if (files.isEmpty()) {
                throw new RequestException(Message.of("verify.no-inputs", path));
            }
            return files;
        }
    }
}
