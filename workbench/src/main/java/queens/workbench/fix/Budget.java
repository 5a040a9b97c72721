package queens.workbench.fix;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * How much a search may do. It is counted in the CPU time of builds and runs, so that a busy machine gets as far as an
 * idle one. The clock only ends a search that is hardly getting to run.
 */
public final class Budget {
    private static final int CLOCK_FACTOR = 5;

    /** What a search has used up. */
    public enum Limit {
        CPU,
        CLOCK
    }

    private final Duration cpu;
    private final Supplier<Duration> spent;
    private final LongSupplier nanoTime;
    private final Duration spentBefore;
    private final long start;

    /** It starts now. {@code spent} gives the CPU time that has been used so far. */
    public Budget(Duration cpu, Supplier<Duration> spent, LongSupplier nanoTime) {
        this.cpu = cpu;
        this.spent = spent;
        this.nanoTime = nanoTime;
        this.spentBefore = spent.get();
        this.start = nanoTime.getAsLong();
    }

    Duration cpu() {
        return cpu;
    }

    Duration clock() {
        return cpu.multipliedBy(CLOCK_FACTOR);
    }

    /** How much of the CPU time is gone, where 1 is all. */
    double share() {
        return (double) spent.get().minus(spentBefore).toNanos() / cpu.toNanos();
    }

    Optional<Limit> reached() {
        if (share() >= 1) {
            return Optional.of(Limit.CPU);
        }
        return Duration.ofNanos(nanoTime.getAsLong() - start).compareTo(clock()) >= 0
                ? Optional.of(Limit.CLOCK)
                : Optional.empty();
    }
}
