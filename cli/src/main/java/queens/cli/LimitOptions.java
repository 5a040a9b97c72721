package queens.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.suite.Limits;
import queens.suite.RequestException;

/** The options that change a test's limits. */
final class LimitOptions {
    /** Many judges state limits in milliseconds, and one copied from there would let every slow program pass. */
    private static final Duration LOOKS_LIKE_MILLISECONDS = Duration.ofSeconds(100);

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "CPU time for a test, before the language's factor (default: the suite's, else 1).")
    private @Nullable Duration time;

    @Option(
            names = "--memory-limit",
            paramLabel = "MIB",
            description = "Resident memory (default: the suite's, else 512).")
    private @Nullable Integer memory;

    Limits over(Limits stated, Terminal terminal) throws RequestException {
        if (time != null && time.compareTo(LOOKS_LIKE_MILLISECONDS) >= 0) {
            terminal.warn("--time-limit is in seconds; for " + time.toSeconds() + " ms, pass "
                    + new Limits(time.dividedBy(1000), 1).seconds());
        }
        try {
            return new Limits(time == null ? stated.time() : time, memory == null ? stated.memoryMib() : memory);
        } catch (IllegalArgumentException e) {
            throw new RequestException(String.valueOf(e.getMessage()), e);
        }
    }
}
