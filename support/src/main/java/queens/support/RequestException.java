package queens.support;

/** A request that cannot be carried out as it was given. The message names the cause, for the user to read. */
public final class RequestException extends MessageException {
    private static final long serialVersionUID = 1;

    public RequestException(Message message) {
        super(message);
    }

    public RequestException(Message message, Throwable cause) {
        super(message, cause);
    }
}
