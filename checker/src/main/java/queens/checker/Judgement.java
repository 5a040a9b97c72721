package queens.checker;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One submission on a set of tests.
 *
 * @param results in the tests' order; none if it did not build, and none after the one at which judging stopped early
 * @param total the number of tests in the set
 */
public record Judgement(String submission, Build build, List<TestResult> results, int total) {
    /** The build's verdict if it failed, else JE if the judge failed anywhere, else that of the first failed test. */
    public Verdict verdict() {
        if (results.stream().anyMatch(result -> result.verdict() == Verdict.JE)) {
            return Verdict.JE;
        }
        return firstFailure().map(TestResult::verdict).orElse(build.verdict());
    }

    public Optional<TestResult> firstFailure() {
        return results.stream().filter(result -> result.verdict() != Verdict.AC).findFirst();
    }

    public int passed() {
        return (int) results.stream()
                .filter(result -> result.verdict() == Verdict.AC)
                .count();
    }

    /** Zero if nothing ran. */
    public Duration maxCpu() {
        return results.stream()
                .map(TestResult::cpu)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    public OptionalLong maxMemoryKib() {
        return results.stream()
                .flatMapToLong(result -> result.memoryKib().stream())
                .max();
    }

    /** How many tests were left out because judging stopped early. */
    public int notRun() {
        return results.isEmpty() ? 0 : total - results.size();
    }
}
