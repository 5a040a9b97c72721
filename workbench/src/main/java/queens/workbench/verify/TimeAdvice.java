package queens.workbench.verify;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/**
 * A time limit that the examples suggest. All times are before any language's allowance.
 *
 * @param limit empty if no limit leaves room for both examples
 */
public record TimeAdvice(Timing slowestAccepted, Optional<Timing> fastestTooSlow, Optional<Duration> limit) {
    /** An accepted example gets this many times what it needs. */
    private static final int ACCEPTED_MARGIN = 2;
    /** A too-slow example must need this many times the limit. */
    private static final double TOO_SLOW_MARGIN = 1.5;
    /** Whole seconds if they fit, else tenths. */
    private static final List<Long> STEPS_MILLIS = List.of(1000L, 100L);

    /**
     * An example's slowest test.
     *
     * @param stopped whether it was stopped after that time, and so needs more
     */
    public record Timing(String example, Duration time, boolean stopped) {
        Message shown() {
            return stopped ? Message.of("verify.time-over", time.toMillis()) : Messages.text(time.toMillis() + " ms");
        }
    }

    static TimeAdvice of(Timing accepted, Optional<Timing> tooSlow) {
        Optional<Duration> limit = STEPS_MILLIS.stream()
                .map(step -> leastLimit(accepted, step))
                .filter(least -> !accepted.stopped()
                        && tooSlow.map(slow -> slow.stopped()
                                        ? least.compareTo(slow.time()) <= 0
                                        : least.toMillis() * TOO_SLOW_MARGIN
                                                <= slow.time().toMillis())
                                .orElse(true))
                .findFirst();
        return new TimeAdvice(accepted, tooSlow, limit);
    }

    /** The limit that is suggested unless a too-slow example passes under it. */
    static Duration usualLimit(Timing accepted) {
        return leastLimit(accepted, STEPS_MILLIS.get(0));
    }

    private static Duration leastLimit(Timing accepted, long step) {
        long needed = Math.max(1, ACCEPTED_MARGIN * accepted.time().toMillis());
        return Duration.ofMillis((needed + step - 1) / step * step);
    }

    public Optional<String> seconds() {
        return limit.map(time ->
                BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString());
    }

    /** The advice with its reasons, as a sentence. */
    public Message message() {
        List<Message> reasons = new ArrayList<>();
        reasons.add(
                Message.of("verify.time-accepted", Excerpt.name(slowestAccepted.example()), slowestAccepted.shown()));
        fastestTooSlow.ifPresent(
                slow -> reasons.add(Message.of("verify.time-too-slow", Excerpt.name(slow.example()), slow.shown())));
        return seconds()
                .map(seconds -> Message.of("verify.time-suggested", seconds, Messages.clauses(reasons)))
                .orElse(Message.of("verify.time-none", Messages.clauses(reasons)));
    }
}
