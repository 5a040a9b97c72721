package queens.generator;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import queens.board.Input;
import queens.board.Problem;
import queens.suite.Limits;
import queens.suite.SuiteInfo;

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

    /** The seed, bound and count that a suite was generated with. */
    public static SuiteRequest of(SuiteInfo suite) {
        return new SuiteRequest(
                suite.counted().orElseThrow(),
                recorded(suite, "--seed (-?\\d{1,19})")
                        .map(seed -> new BigInteger(seed).longValue())
                        .orElse(DEFAULT_SEED),
                suite.bound(),
                recorded(suite, "--count (\\d{1,9})").stream()
                        .mapToInt(Integer::parseInt)
                        .findFirst(),
                List.of(),
                Optional.empty());
    }

    private static Optional<String> recorded(SuiteInfo suite, String option) {
        return Pattern.compile(option)
                .matcher(suite.generatedBy())
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    String command() {
        return "queens generate --problem " + problem + " --seed " + seed + " --max-n " + maxSize
                + (count.isPresent() ? " --count " + count.getAsInt() : "")
                + (included.isEmpty() ? "" : " --include TESTS");
    }
}
