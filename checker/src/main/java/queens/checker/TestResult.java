package queens.checker;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import queens.checker.compare.Comparison;
import queens.checker.compare.Mismatch;
import queens.checker.compare.NearMiss;
import queens.checker.compare.Tokens;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * One program on one test. All its text is safe to show.
 *
 * @param why why it is not AC
 * @param memoryKib peak resident memory, where it could be measured
 * @param errors the start of standard error
 * @param credit the share of the test's points that it earns, from 0 to 1; a checker may give a part
 * @param dialogue present for an interactive problem, which has no output to compare. For a failed test it has the first
 *     lines, with {@code <} before the interactor's and {@code >} before the program's
 * @param stall what it was doing when a limit stopped it
 * @param mismatch for a wrong answer, the answer and the output around their first difference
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
        Stall stall,
        Optional<NearMiss> nearMiss,
        Optional<Mismatch> mismatch,
        Optional<String> dialogue) {
    /** The same run under another name. */
    public TestResult named(String other) {
        return copy(other, outcome(mismatch), expected, actual, errors, dialogue);
    }

    /** The same run, of which this has been found out since. */
    public TestResult stalled(Stall found) {
        return new TestResult(
                test, verdict, why, cpu, wall, memoryKib, expected, actual, errors, credit, found, nearMiss, mismatch,
                dialogue);
    }

    /** A test that did not run. */
    public static TestResult notRun(String test, Verdict verdict, Message why) {
        Output none = new Output("", "", 0);
        return new TestResult(
                test,
                verdict,
                why,
                Duration.ZERO,
                Duration.ZERO,
                OptionalLong.empty(),
                none,
                none,
                "",
                0,
                Stall.UNKNOWN,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** The same run, judged otherwise. */
    public TestResult judged(Verdict other, Message reason, double share) {
        return judged(new Comparison.Outcome(other, reason, share));
    }

    public TestResult judged(Comparison.Outcome outcome) {
        return copy(test, outcome, expected, actual, errors, dialogue);
    }

    /** The verdict and its reason, to show below the answer and the output. Empty if it would only repeat those two. */
    public Optional<Message> furtherReason() {
        return Messages.isNone(why) || why.equals(Tokens.sideBySide(expected, actual))
                ? Optional.empty()
                : Optional.of(Message.of("support.about", verdict, why));
    }

    /** The same run, with other texts to show, and none of its dialogue or its mismatch. */
    public TestResult showing(Output answer, Output output, String standardError) {
        return copy(test, outcome(Optional.empty()), answer, output, standardError, dialogue.map(lines -> ""));
    }

    public TestResult pointingAt(Optional<Mismatch> place) {
        return judged(outcome(place));
    }

    private Comparison.Outcome outcome(Optional<Mismatch> place) {
        return new Comparison.Outcome(verdict, why, credit, nearMiss, place);
    }

    private TestResult copy(
            String name,
            Comparison.Outcome outcome,
            Output answer,
            Output output,
            String stderr,
            Optional<String> lines) {
        return new TestResult(
                name,
                outcome.verdict(),
                outcome.why(),
                cpu,
                wall,
                memoryKib,
                answer,
                output,
                stderr,
                outcome.credit(),
                stall,
                outcome.nearMiss(),
                outcome.mismatch(),
                lines);
    }

    /** Such as "1.4 MiB"; empty if it was not measured. */
    public String memoryText() {
        return memoryKib.isEmpty() ? "" : BigDecimal.valueOf(Math.round(memoryKib.getAsLong() / 102.4), 1) + " MiB";
    }
}
