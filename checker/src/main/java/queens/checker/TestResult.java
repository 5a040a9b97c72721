package queens.checker;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.OptionalLong;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * One program on one test. All its text is safe to show.
 *
 * @param why why it is not AC
 * @param memoryKib peak resident memory, where it could be measured
 * @param errors the start of standard error
 * @param credit the share of the test's points that it earns, from 0 to 1; a checker may give a part
 * @param stackGrowing whether its stack was still growing when its time ran out, as in a recursion that never stops
 */
public record TestResult(
        String test,
        Verdict verdict,
        Message why,
        Duration cpu,
        Duration wall,
        OptionalLong memoryKib,
        Output expected,
        Output actual,
        String errors,
        double credit,
        boolean stackGrowing) {
    public TestResult(
            String test,
            Verdict verdict,
            Message why,
            Duration cpu,
            Duration wall,
            OptionalLong memoryKib,
            Output expected,
            Output actual,
            String errors,
            double credit) {
        this(test, verdict, why, cpu, wall, memoryKib, expected, actual, errors, credit, false);
    }

    /** All of the credit for AC, and none otherwise. */
    public TestResult(
            String test,
            Verdict verdict,
            Message why,
            Duration cpu,
            Duration wall,
            OptionalLong memoryKib,
            Output expected,
            Output actual,
            String errors) {
        this(test, verdict, why, cpu, wall, memoryKib, expected, actual, errors, verdict == Verdict.AC ? 1 : 0);
    }

    public TestResult(
            String test,
            Verdict verdict,
            String reason,
            Duration cpu,
            Duration wall,
            OptionalLong memoryKib,
            Output expected,
            Output actual,
            String errors) {
        this(test, verdict, Messages.text(reason), cpu, wall, memoryKib, expected, actual, errors);
    }

    /** {@link #why} in English. */
    public String reason() {
        return why.toString();
    }

    /** Such as "1.4 MiB"; empty if it was not measured. */
    public String memoryText() {
        return memoryKib.isEmpty() ? "" : BigDecimal.valueOf(Math.round(memoryKib.getAsLong() / 102.4), 1) + " MiB";
    }
}
