package queens.checker.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** One side of a conversation: a job whose input and output are open while it runs. */
interface Speaker extends Closeable {
    /** What it writes. This ends only after the job has. */
    InputStream output();

    OutputStream input();

    /** Runs the job to its end. */
    Execution run() throws IOException;

    /** After the job: ends its output, and throws away whatever is still sent to it, so that the sender never blocks. */
    default void hangUp() throws IOException {}
}
