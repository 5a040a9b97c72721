package queens.workbench.verify;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.board.BoardParser;
import queens.board.Problem;
import queens.board.Validation;
import queens.suite.FileTree;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.suite.SuiteLock;
import queens.suite.TestFiles;
import queens.support.files.Names;

/** Holds input files to the canonical form and the size bound. */
public final class Validator {
    /**
     * One file's standing.
     *
     * @param fixed whether it was untidy and has been rewritten
     */
    public record Result(Path file, Validation validation, boolean fixed) {}

    private Validator() {}

    /**
     * Validates files, and the inputs in folders. The problem and the bound default to those of the suite that a file
     * lies in, else to the contest's.
     *
     * @param fix whether to rewrite the files that are untidy but readable
     */
    public static List<Result> validate(
            List<Path> paths, Optional<Problem> asked, Optional<Integer> maxSize, boolean fix) throws IOException {
        List<Result> results = new ArrayList<>();
        try (Fixes fixes = new Fixes()) {
            if (fix) {
                fixes.lock(paths);
            }
            for (Path path : paths) {
                for (Path file : inputs(path)) {
                    Optional<SuiteInfo> suite = SuiteInfo.around(file);
                    Problem problem =
                            asked.or(() -> suite.map(SuiteInfo::problem)).orElse(Problem.TWO_N_QUEENS);
                    int bound = maxSize.or(() -> suite.map(SuiteInfo::maxSize)).orElse(problem.contestSize());
                    if (bound < 1 || bound > problem.sizeLimit()) {
                        throw new RequestException(
                                "the bound on n must be from 1 to " + problem.sizeLimit() + " for " + problem);
                    }
                    Validation validation;
                    try (InputStream in = Files.newInputStream(file)) {
                        validation = Validation.of(
                                in.readNBytes(BoardParser.MAX_BYTES + 1), file.toString(), problem, bound);
                    }
                    if (fix && validation instanceof Validation.Untidy untidy) {
                        fixes.add(path, file, untidy.input().canonicalText().getBytes(US_ASCII));
                    }
                    results.add(new Result(file, validation, fix && validation instanceof Validation.Untidy));
                }
            }
            fixes.commit();
        }
        return results;
    }

    private static List<Path> inputs(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            if (Names.extension(path.toString()).equals(".zip")) {
                throw new RequestException(path + " is a zip: unpack it, or audit it as it is with `queens verify`");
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
                throw new RequestException(path + " has no inputs: expected files such as 1.in or input1.txt");
            }
            return files;
        }
    }
}
