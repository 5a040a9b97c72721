package queens.support.tasks;

import java.util.function.DoubleConsumer;
import queens.support.Message;

/** Hears how a job goes. Jobs print nothing themselves. */
public interface JobListener {
    JobListener NONE = task -> fraction -> {};

    /** One part of a job. It gets the fraction done, from any thread. */
    interface Stage extends DoubleConsumer, AutoCloseable {
        @Override
        default void close() {}
    }

    Stage begin(Message task);

    /** Something that the user should know before the job ends. */
    default void warn(Message warning) {}
}
