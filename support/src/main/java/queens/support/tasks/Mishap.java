package queens.support.tasks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Function;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * What stopped the work on one hand-in. Every step that takes a hand-in runs in one of the methods here, so that the
 * rest of the class is still graded. Only an interruption is always passed on.
 */
public final class Mishap {
    private final Throwable cause;

    public interface Work<T> {
        T run() throws IOException;
    }

    private Mishap(Throwable cause) {
        this.cause = cause;
    }

    /** The work's result or, however it fails, a stand-in. */
    public static <T> T containAny(Work<T> work, Function<Mishap, T> instead) throws InterruptedIOException {
        try {
            return containUnforeseen(work, instead);
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            return instead.apply(new Mishap(e));
        }
    }

    /** The same, but an {@link IOException} is the caller's, as one is that says that a test cannot be read. */
    public static <T> T containUnforeseen(Work<T> work, Function<Mishap, T> instead) throws IOException {
        try {
            return work.run();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        } catch (RuntimeException | Error e) {
            return instead.apply(new Mishap(e));
        }
    }

    /** Threads share the heap, so this may have been the doing of other work. */
    public boolean isLackOfMemory() {
        return cause instanceof OutOfMemoryError;
    }

    /** A bug is given by its kind and place. Its own text is left out, since that may quote a secret test. */
    public Message why() {
        if (cause instanceof IOException foreseen) {
            return Messages.describe(foreseen);
        }
        if (isLackOfMemory()) {
            return Message.of("support.no-memory", Runtime.getRuntime().maxMemory() >> 20);
        }
        if (cause instanceof StackOverflowError) {
            return Message.of("support.no-stack");
        }
        return Message.of(
                "support.bug",
                cause.getClass().getName()
                        + Arrays.stream(cause.getStackTrace())
                                .filter(frame -> frame.getClassName().startsWith("queens."))
                                .findFirst()
                                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                                .orElse(""));
    }
}
