package queens.workbench.grade.lab;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Optional;
import queens.workbench.score.Score;

/**
 * What late work costs.
 *
 * @param deadline in the platform's local time; without one, the platform's own late mark decides
 * @param once the percentage that any late work loses
 * @param perDay the percentage that it loses for each day begun since the deadline
 */
public record LatePolicy(Optional<LocalDateTime> deadline, Duration grace, BigDecimal once, BigDecimal perDay) {
    public static final LatePolicy NONE =
            new LatePolicy(Optional.empty(), Duration.ZERO, BigDecimal.ZERO, BigDecimal.ZERO);

    /**
     * How late one hand-in is, and the percentage that it loses.
     *
     * @param days 0 if only the platform's mark says that it is late
     * @param isGuess whether the penalty depends on a time that is not known
     */
    public record Lateness(boolean late, long days, BigDecimal penalty, boolean isGuess) {
        public static final Lateness ON_TIME = new Lateness(false, 0, BigDecimal.ZERO, false);
    }

    public LatePolicy {
        Score.requirePercent(once);
        Score.requirePercent(perDay);
    }

    public boolean deducts() {
        return once.signum() > 0 || perDay.signum() > 0;
    }

    /**
     * A time decides where there is one, and else the platform's mark.
     *
     * @param markedLate by the platform, which goes by its own due date
     * @param othersHaveTimes whether the platform gives times at all, so that a missing one is a gap
     */
    public Lateness of(
            Optional<LocalDateTime> handedIn,
            boolean markedLate,
            Optional<LocalDateTime> extension,
            boolean othersHaveTimes) {
        Optional<LocalDateTime> due = extension.or(() -> deadline);
        if (due.isPresent() && handedIn.isPresent()) {
            Duration past = Duration.between(due.get(), handedIn.get());
            if (past.compareTo(grace) <= 0) {
                return Lateness.ON_TIME;
            }
            long days = past.minusNanos(1).toDays() + 1;
            return new Lateness(true, days, penalty(days), false);
        }
        if (markedLate && extension.isEmpty()) {
            return new Lateness(true, 0, penalty(1), perDay.signum() > 0 || (deducts() && !grace.isZero()));
        }
        return new Lateness(
                false, 0, BigDecimal.ZERO, deducts() && (markedLate || (deadline.isPresent() && othersHaveTimes)));
    }

    private BigDecimal penalty(long days) {
        return once.add(perDay.multiply(BigDecimal.valueOf(days))).min(Score.HUNDRED);
    }
}
