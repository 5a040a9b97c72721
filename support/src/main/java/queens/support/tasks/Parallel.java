package queens.support.tasks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleConsumer;

/** Does the same to many things, on all cores. */
public final class Parallel {
    private Parallel() {}

    @FunctionalInterface
    public interface Task<T, R> {
        R apply(T item) throws IOException;
    }

    /** The results are in the items' order, and so is the failure that is thrown: that of the first item that had one. */
    public static <T, R> List<R> map(List<T> items, Task<T, R> task, DoubleConsumer progress) throws IOException {
        return map(items, Runtime.getRuntime().availableProcessors(), task, progress);
    }

    /** The same on this many threads. */
    public static <T, R> List<R> map(List<T> items, int threads, Task<T, R> task, DoubleConsumer progress)
            throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<Future<R>> futures = new ArrayList<>();
        try {
            for (T item : items) {
                futures.add(pool.submit(() -> {
                    try {
                        return task.apply(item);
                    } catch (UncheckedIOException e) {
                        throw requireNonNull(e.getCause());
                    }
                }));
            }
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(Memo.await(future));
                progress.accept((double) results.size() / items.size());
            }
            return results;
        } finally {
            futures.forEach(future -> future.cancel(false));
            pool.shutdown();
        }
    }
}
