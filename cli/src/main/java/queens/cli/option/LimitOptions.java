package queens.cli.option;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.cli.terminal.Terminal;
import queens.suite.LimitChange;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.RequestException;

/** The options that change a test's limits. */
public final class LimitOptions {
    /** Many judges state limits in milliseconds, and one copied from there would let every slow program pass. */
    private static final Duration LOOKS_LIKE_MILLISECONDS = Duration.ofSeconds(100);

    @Option(names = "--time-limit", paramLabel = "SECONDS", descriptionKey = "help.time-limit")
    private @Nullable Duration time;

    @Option(names = "--memory-limit", paramLabel = "MIB", descriptionKey = "help.memory-limit")
    private @Nullable Integer memory;

    public Limits over(Limits stated, Terminal terminal) throws RequestException {
        return change(terminal).over(stated);
    }

    public Optional<Duration> time() {
        return Optional.ofNullable(time);
    }

    public LimitChange change(Terminal terminal) {
        if (time != null && time.compareTo(LOOKS_LIKE_MILLISECONDS) >= 0) {
            terminal.warn(
                    Message.of("cli.milliseconds", time.toSeconds(), new Limits(time.dividedBy(1000), 1).seconds()));
        }
        return new LimitChange(Optional.ofNullable(time), Optional.ofNullable(memory));
    }
}
