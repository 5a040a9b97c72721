package queens.checker.sandbox;

import java.io.Closeable;
import java.io.IOException;

/** Runs one job at a time, to its end or its first limit. Closing it ends whatever is running, from any thread. */
interface Runner extends Closeable {
    Execution run(Job job, byte[] input) throws IOException;

    /** Makes a job ready to talk with the judge. Closing the result frees what that took. */
    Speaker speaker(Job job) throws IOException;

    /** False once it has failed, and another must take its place. */
    default boolean isUsable() {
        return true;
    }
}
