package queens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.board.Problem;
import queens.suite.TestSet;
import queens.workbench.BuiltIn;

/** The option that most commands share. */
final class ProblemOption {
    @Option(
            names = "--problem",
            paramLabel = "NAME",
            description = "2n-queens or n-queens (default: the tests' own, else 2n-queens).")
    private @Nullable Problem problem;

    Optional<Problem> asked() {
        return Optional.ofNullable(problem);
    }

    Problem orDefault() {
        return asked().orElse(Problem.TWO_N_QUEENS);
    }

    /** The tests at a path, else the built-in suite. */
    TestSet tests(@Nullable Path path) throws IOException {
        return path == null ? BuiltIn.suite(orDefault()) : TestSet.open(path);
    }
}
