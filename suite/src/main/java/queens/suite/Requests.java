package queens.suite;

import java.io.IOException;
import queens.support.MessageException;

/** Keeps the API's promise that a refused request is a {@link RequestException}, even if a lower module refused it. */
public final class Requests {
    /** Work on files. */
    public interface Work<T> {
        T run() throws IOException;
    }

    private Requests() {}

    /** Subclasses of {@link MessageException} pass unchanged, since callers catch them by type. */
    public static <T> T run(Work<T> work) throws IOException {
        try {
            return work.run();
        } catch (MessageException e) {
            throw e.getClass() == MessageException.class ? new RequestException(e.message(), e) : e;
        }
    }
}
