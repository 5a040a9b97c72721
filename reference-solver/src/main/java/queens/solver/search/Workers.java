package queens.solver.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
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
        LongSupplier share = () -> {
            try {
                IntToLongFunction function = worker.get();
                long total = 0;
                for (int task = next.getAndIncrement(); task < tasks; task = next.getAndIncrement()) {
                    total += function.applyAsLong(task);
                }
                return total;
            } finally {
                // After a failure, this stops the other threads too.
                next.set(tasks);
            }
        };
        int helpers = Math.min(threads, tasks) - 1;
        if (helpers < 1) {
            return share.getAsLong();
        }
        ExecutorService pool = Executors.newFixedThreadPool(helpers, task -> new Thread(task, "queens-solver"));
        try {
            List<Future<Long>> others = new ArrayList<>();
            for (int i = 0; i < helpers; i++) {
                others.add(pool.submit(share::getAsLong));
            }
            long total = share.getAsLong();
            for (Future<Long> other : others) {
                total += resultOf(other);
            }
            return total;
        } finally {
            pool.shutdown();
        }
    }

    private static long resultOf(Future<Long> share) {
        try {
            return share.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }
}
