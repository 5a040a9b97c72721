package queens.checker;

import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.message.Messages;

/** The judge, not a submission or the request, is at fault: no sandbox, no compiler, a broken cache. */
public final class JudgeException extends MessageException {
    private static final long serialVersionUID = 1;

    private final boolean noSandbox;

    public JudgeException(String message) {
        this(message, null, false);
    }

    public JudgeException(Message message) {
        super(message);
        noSandbox = false;
    }

    JudgeException(String message, Throwable cause) {
        this(message, cause, false);
    }

    private JudgeException(String message, @Nullable Throwable cause, boolean noSandbox) {
        super(Messages.text(message), cause);
        this.noSandbox = noSandbox;
    }

    static JudgeException noSandbox(String why) {
        return new JudgeException(
                "there is no sandbox here: " + why + "\nTo run programs that you trust without one, pass --no-sandbox.",
                null,
                true);
    }

    /** Whether this machine can have no sandbox at all. Any other fault must be mended, not run around unconfined. */
    public boolean isNoSandbox() {
        return noSandbox;
    }
}
