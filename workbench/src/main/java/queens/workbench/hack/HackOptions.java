package queens.workbench.hack;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import queens.generator.SuiteRequest;
import queens.suite.LimitChange;
import queens.workbench.ProblemRequest;

/**
 * How a program is hacked. Each {@code with} method returns a changed copy.
 *
 * @param tests a suite, which gives the problem, the bound and the limits, or any other tests, such as pasted samples
 * @param addTo a suite or a plain folder that a failing input is added to. Its tests count as {@code tests} do
 * @param bound replaces the usual bound on an input's size
 * @param time for the search; shrinking what it finds may take as long again
 * @param fixes whether to look for a small edit that mends the program
 */
public record HackOptions(
        ProblemRequest problem,
        Optional<Path> tests,
        Optional<Path> addTo,
        Optional<Integer> bound,
        LimitChange limits,
        Duration time,
        long seed,
        boolean fixes) {
    public static final Duration USUAL_TIME = Duration.ofSeconds(10);

    public static HackOptions of(ProblemRequest problem) {
        return new HackOptions(
                problem,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                LimitChange.NONE,
                USUAL_TIME,
                SuiteRequest.DEFAULT_SEED,
                false);
    }

    public HackOptions withSuite(Path folder, boolean add) {
        return new HackOptions(
                problem,
                Optional.of(folder),
                add ? Optional.of(folder) : Optional.empty(),
                bound,
                limits,
                time,
                seed,
                fixes);
    }

    public HackOptions withFixes(boolean on) {
        return new HackOptions(problem, tests, addTo, bound, limits, time, seed, on);
    }
}
