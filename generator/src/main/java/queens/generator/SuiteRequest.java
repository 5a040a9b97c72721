package queens.generator;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import queens.board.Input;
import queens.board.Problem;
import queens.suite.Limits;

/**
 * The suite that a setter asks for.
 *
 * @param count the number of tests, the included ones too; if empty, at most 30 are generated
 * @param included existing tests to keep; the generator adds what they lack
 * @param limits the suite's limits; if empty, those of the suite that it replaces, else the contest's
 */
public record SuiteRequest(
        Problem problem, long seed, int maxSize, OptionalInt count, List<Input> included, Optional<Limits> limits) {
    public static final long DEFAULT_SEED = 1;

    public SuiteRequest {
        included = List.copyOf(included);
    }

    /** The default suite for a seed. */
    public static SuiteRequest of(Problem problem, long seed) {
        return new SuiteRequest(problem, seed, problem.contestSize(), OptionalInt.empty(), List.of(), Optional.empty());
    }

    String command() {
        return "queens generate --problem " + problem + " --seed " + seed + " --max-n " + maxSize
                + (count.isPresent() ? " --count " + count.getAsInt() : "")
                + (included.isEmpty() ? "" : " --include TESTS");
    }
}
