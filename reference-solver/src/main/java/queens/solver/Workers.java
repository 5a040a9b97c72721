package queens.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/** Runs numbered tasks on several threads, the caller's among them, and adds up their results. */
final class Workers {
    private Workers() {}

    /**
     * Tasks are started in order, so the longest should come first.
     *
     * @param worker makes each thread's own function, which may keep buffers
     */
    static long sum(int threads, int tasks, Supplier<IntToLongFunction> worker) {
        AtomicInteger next = new AtomicInteger();
        AtomicLong total = new AtomicLong();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Runnable loop = () -> {
            try {
                IntToLongFunction function = worker.get();
                for (int task = next.getAndIncrement();
                        task < tasks && failure.get() == null;
                        task = next.getAndIncrement()) {
                    total.addAndGet(function.applyAsLong(task));
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        List<Thread> others = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, tasks); i++) {
            others.add(new Thread(loop, "queens-solver"));
            others.get(i - 1).start();
        }
        loop.run();
        try {
            for (Thread other : others) {
                other.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            failure.compareAndSet(null, new CancellationException("interrupted"));
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
        return total.get();
    }
}
