package queens.suite;

import java.io.IOException;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.message.Messages;

/** A request that cannot be carried out as it was given. The message names the cause, for the user to read. */
public final class RequestException extends MessageException {
    private static final long serialVersionUID = 1;

    public RequestException(String message) {
        super(Messages.text(message));
    }

    public RequestException(String message, Throwable cause) {
        super(Messages.text(message), cause);
    }

    public RequestException(Message message) {
        super(message);
    }

    public RequestException(Message message, Throwable cause) {
        super(message, cause);
    }

    /** Words a file error in full, in English; the JDK's own messages often give the path alone. */
    public static String describe(IOException e) {
        return Messages.describe(e).toString();
    }
}
