package queens.workbench.generate;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import queens.suite.LimitChange;
import queens.suite.parts.SizeGroup;

/**
 * What a setter asks of a suite. Whatever is left out comes from the suite that is being replaced, or from the problem.
 *
 * @param include tests to keep, so that only what they lack is added
 * @param wrong programs that the tests must catch
 * @param time about how long to spend on choosing a setter's tests
 */
public record GenerateOptions(
        Optional<Long> seed,
        Optional<Integer> bound,
        Optional<Integer> count,
        Optional<Path> include,
        List<Path> wrong,
        List<SizeGroup> subtasks,
        LimitChange limits,
        Optional<Duration> time) {
    public static final GenerateOptions NONE = new GenerateOptions(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            List.of(),
            LimitChange.NONE,
            Optional.empty());

    public GenerateOptions {
        wrong = List.copyOf(wrong);
        subtasks = List.copyOf(subtasks);
    }
}
