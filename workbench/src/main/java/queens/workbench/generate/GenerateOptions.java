package queens.workbench.generate;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.suite.parts.SizeGroup;

/**
 * What a setter asks of a suite. Whatever is left out comes from the suite that is being replaced, or from the problem.
 *
 * @param include tests to keep, so that only what they lack is added
 * @param wrong programs that the tests must catch
 */
public record GenerateOptions(
        Optional<Long> seed,
        Optional<Integer> bound,
        Optional<Integer> count,
        Optional<Path> include,
        List<Path> wrong,
        List<SizeGroup> subtasks) {
    public GenerateOptions {
        wrong = List.copyOf(wrong);
        subtasks = List.copyOf(subtasks);
    }
}
