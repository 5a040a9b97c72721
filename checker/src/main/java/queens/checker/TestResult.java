package queens.checker;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * One program on one test. All its text is safe to show.
 *
 * @param reason why it is not AC
 * @param memoryKib peak resident memory, where it could be measured
 * @param errors the start of standard error
 */
public record TestResult(
        String test,
        Verdict verdict,
        String reason,
        Duration cpu,
        Duration wall,
        OptionalLong memoryKib,
        Output expected,
        Output actual,
        String errors) {}
