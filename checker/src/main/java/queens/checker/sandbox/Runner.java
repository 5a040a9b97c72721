package queens.checker.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Runs one job at a time, to its end or its first limit. Closing it ends whatever is running, from any thread. */
interface Runner extends Closeable {
    default Execution run(Job job, byte[] input) throws IOException {
        return run(job, input, Optional.empty());
    }

    /**
     * The same, and the program may doze.
     *
     * @param dozing is told on this thread, again and again, once the program has slept for a while, and gets the bytes that
     *     it may hold. If the program then goes back to work, it is stopped as if by the wall clock
     */
    Execution run(Job job, byte[] input, Optional<LongConsumer> dozing) throws IOException;

    /** Makes a job ready to talk with the judge. Closing the result frees what that took. */
    Speaker speaker(Job job) throws IOException;

    /** False once it has failed, and another must take its place. */
    default boolean isUsable() {
        return true;
    }
}
