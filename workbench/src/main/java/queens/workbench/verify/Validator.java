package queens.workbench.verify;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import queens.board.BoardParser;
import queens.generator.BoardLikeness;
import queens.problem.InputCheck;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.suite.FileTree;
import queens.suite.SuiteInfo;
import queens.suite.SuiteLock;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.Session;

/** Holds input files to the canonical form and the size bound. */
public final class Validator {
    /**
     * One file's standing.
     *
     * @param fixed whether it was untidy and has been rewritten
     */
    public record Result(Path file, InputCheck check, boolean fixed) {}

    private static final int MAX_BYTES = 64 << 20;

    private record Standard(ProblemDefinition problem, int bound) {}

    private Validator() {}

    /**
     * Validates files, and the inputs in folders. The problem and the bound default to those of the suite that a file
     * lies in, else to the contest's.
     *
     * @param fix whether to rewrite the files that are untidy but readable
     * @param kept is told where those files were kept as they were
     */
    public static List<Result> validate(
            List<Path> paths, Session session, Optional<Integer> maxSize, boolean fix, Consumer<Message> kept)
            throws IOException {
        List<Result> results = new ArrayList<>();
        Map<Optional<Path>, Standard> suites = new HashMap<>();
        try (RewrittenInputs fixes = new RewrittenInputs()) {
            if (fix) {
                fixes.lock(paths);
            }
            Map<Path, List<Path>> inputs = new HashMap<>();
            for (Path path : paths) {
                inputs.put(path, inputs(path));
            }
            requireKnownProblem(
                    paths.stream()
                            .flatMap(path -> requireNonNull(inputs.get(path)).stream())
                            .toList(),
                    session);
            for (Path path : paths) {
                for (Path file : requireNonNull(inputs.get(path))) {
                    Optional<Path> suite = SuiteInfo.folderAround(file);
                    if (!suites.containsKey(suite)) {
                        suites.put(suite, standardFor(suite, file, session, maxSize));
                    }
                    // An unpacked export has no settings file, so each of its files is asked about.
                    Standard standard = suite.isPresent() || session.request().validatesInputs()
                            ? requireNonNull(suites.get(suite))
                            : standardFor(suite, file, session, maxSize);
                    InputCheck check;
                    try (InputStream in = Files.newInputStream(file)) {
                        int most = (standard.problem().boards().isPresent() ? BoardParser.MAX_BYTES : MAX_BYTES) + 1;
                        // A file of a known size is read in one piece, which a stream cannot do.
                        byte[] bytes = Files.isRegularFile(file) && Files.size(file) < most
                                ? Files.readAllBytes(file)
                                : in.readNBytes(most);
                        if (bytes.length > MAX_BYTES) {
                            throw new RequestException(Message.of("verify.too-large", file));
                        }
                        check = standard.problem().validate(bytes, file.toString(), standard.bound());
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
            fixes.commit(kept);
        }
        return results;
    }

    /** Inputs that nothing describes are taken for boards, unless they plainly are none. */
    private static void requireKnownProblem(List<Path> files, Session session) throws IOException {
        if (session.request().asked().isPresent()
                || session.request().validatesInputs()
                || !BoardLikeness.arePlainlyOthers(files)) {
            return;
        }
        for (Path file : files) {
            if (SuiteInfo.around(file).isPresent()) {
                return;
            }
        }
        throw new RequestException(Message.of("verify.needs-validator"));
    }

    /** A built-in problem that is asked for replaces a suite's own. */
    private static Standard standardFor(Optional<Path> suite, Path file, Session session, Optional<Integer> maxSize)
            throws IOException {
        Optional<SuiteInfo> settings = SuiteInfo.around(file);
        boolean own = session.request().validatesInputs()
                || (session.request().asked().isEmpty()
                        && settings.filter(found -> found.problem().isEmpty()).isPresent());
        ProblemDefinition problem;
        if (own) {
            session.openFolder(suite);
            problem = session.problem();
            if (problem.parts().validators().isEmpty() && problem.spec().isEmpty()) {
                throw new RequestException(Message.of("verify.needs-validator"));
            }
        } else {
            problem = session.request().asked().isPresent()
                    ? session.request().asked().get()
                    : Problems.stated(settings, Optional.empty(), Messages.text(file.toString()))
                            .orElse(Problems.DEFAULT);
        }
        int bound = maxSize.or(() -> settings.map(SuiteInfo::bound))
                .orElse(problem.scale().usualBound());
        problem.scale().requireBound(bound, problem.title());
        return new Standard(problem, bound);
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
