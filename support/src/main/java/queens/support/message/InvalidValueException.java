package queens.support.message;

import queens.support.Message;

/** A value that a constructor or a parser refuses, and that may have come from the user. */
public final class InvalidValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    final transient Message message;

    public InvalidValueException(Message message) {
        super(message.toString());
        this.message = message;
    }
}
