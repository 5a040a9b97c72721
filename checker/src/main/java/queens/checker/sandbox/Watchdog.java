package queens.checker.sandbox;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Acts when a launcher that should be working has been silent for too long. */
final class Watchdog implements AutoCloseable {
    private static final int TICKS = 10;
    private static final int IDLE = -1;
    private static final ScheduledExecutorService CLOCK = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "queens-watchdog");
        thread.setDaemon(true);
        return thread;
    });

    private final AtomicInteger silentTicks = new AtomicInteger(IDLE);
    private final ScheduledFuture<?> ticking;

    /** It counts ticks and reads no clock, so the time that the judge spends suspended is not taken for silence. */
    Watchdog(Duration patience, Runnable onSilence) {
        long period = patience.toMillis() / TICKS;
        ticking = CLOCK.scheduleWithFixedDelay(
                () -> {
                    if (silentTicks.updateAndGet(ticks -> ticks == IDLE ? IDLE : ticks + 1) == TICKS) {
                        onSilence.run();
                    }
                },
                period,
                period,
                TimeUnit.MILLISECONDS);
    }

    /** Starts the wait, or starts it again. */
    void expectSign() {
        silentTicks.set(0);
    }

    void rest() {
        silentTicks.set(IDLE);
    }

    @Override
    public void close() {
        ticking.cancel(false);
    }
}
