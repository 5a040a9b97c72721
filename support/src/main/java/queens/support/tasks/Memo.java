package queens.support.tasks;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Computes each key's value once, however many threads ask, and remembers a failure too, unless memory ran out. */
public final class Memo<K, V> {
    private final Map<K, FutureTask<V>> tasks = new ConcurrentHashMap<>();

    public V get(K key, Callable<V> compute) throws IOException {
        FutureTask<V> task = tasks.computeIfAbsent(key, any -> new FutureTask<>(compute));
        task.run();
        try {
            return await(task);
        } catch (OutOfMemoryError e) {
            tasks.remove(key, task);
            throw e;
        }
    }

    /** The future's value, or its failure as it was thrown. */
    public static <V> V await(Future<V> future) throws IOException {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw new IllegalStateException(e.getCause());
        }
    }
}
