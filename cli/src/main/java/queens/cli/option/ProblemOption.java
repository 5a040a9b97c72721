package queens.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.suite.TestSet;

/** The option that most commands share. */
public final class ProblemOption {
    @Option(names = "--problem", paramLabel = "NAME", descriptionKey = "help.problem")
    private @Nullable ProblemDefinition problem;

    public Optional<ProblemDefinition> asked() {
        return Optional.ofNullable(problem);
    }

    public ProblemDefinition orDefault() {
        return asked().orElse(Problems.DEFAULT);
    }

    /** The tests at a path, else the built-in suite. */
    public TestSet tests(@Nullable Path path) throws IOException {
        return path == null ? orDefault().builtInTests() : TestSet.open(path);
    }
}
