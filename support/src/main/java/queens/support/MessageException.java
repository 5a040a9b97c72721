package queens.support;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A failure that the user should read about. {@link #getMessage()} gives it in English. */
public class MessageException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Message message;

    public MessageException(Message message) {
        this(message, null);
    }

    public MessageException(Message message, @Nullable Throwable cause) {
        super(message.toString(), cause);
        this.message = message;
    }

    public Message message() {
        // A copy that was serialised has only the English.
        return message != null ? message : Message.verbatim(String.valueOf(getMessage()));
    }
}
