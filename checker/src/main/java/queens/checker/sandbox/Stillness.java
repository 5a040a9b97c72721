package queens.checker.sandbox;

import java.time.Duration;

/**
 * Tells from its CPU time alone how long a program has slept. One that shares a core still gets some of it every
 * second, so only a whole second with none counts.
 */
final class Stillness {
    private static final Duration SHORTEST = Duration.ofSeconds(1);

    /** A longer gap between two samples shows that the judge itself was kept waiting. */
    private static final Duration LONGEST_GAP = Duration.ofMillis(250);

    private Duration cpu = Duration.ZERO;
    private Duration sampled = Duration.ZERO;
    private Duration earlier = Duration.ZERO;
    private Duration stretch = Duration.ZERO;

    void sample(Duration elapsed, Duration used) {
        Duration gap = elapsed.minus(sampled);
        if (!used.equals(cpu)) {
            earlier = asleep();
            stretch = Duration.ZERO;
        } else if (gap.compareTo(LONGEST_GAP) <= 0) {
            stretch = stretch.plus(gap);
        }
        cpu = used;
        sampled = elapsed;
    }

    Duration asleep() {
        return stretch.compareTo(SHORTEST) < 0 ? earlier : earlier.plus(stretch);
    }
}
