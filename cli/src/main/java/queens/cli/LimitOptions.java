package queens.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.suite.Limits;
import queens.suite.RequestException;

/** The options that change a test's limits. */
final class LimitOptions {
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

    Limits over(Limits stated) throws RequestException {
        try {
            return new Limits(time == null ? stated.time() : time, memory == null ? stated.memoryMib() : memory);
        } catch (IllegalArgumentException e) {
            throw new RequestException(String.valueOf(e.getMessage()), e);
        }
    }
}
