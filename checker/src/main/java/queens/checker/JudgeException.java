package queens.checker;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.message.Messages;

/** The judge, not a submission or the request, is at fault: no sandbox, no compiler, a broken cache. */
public final class JudgeException extends MessageException {
    private static final long serialVersionUID = 1;

    private final boolean noSandbox;
    private final transient @Nullable Message noSandboxReason;

    private transient byte @Nullable [] unsolved;

    public JudgeException(Message message) {
        this(message, null, null);
    }

    public JudgeException(Message message, Throwable cause) {
        this(message, cause, null);
    }

    private JudgeException(Message message, @Nullable Throwable cause, @Nullable Message noSandboxReason) {
        super(message, cause);
        this.noSandbox = noSandboxReason != null;
        this.noSandboxReason = noSandboxReason;
    }

    /** This machine can have no sandbox. The message says why, and on a second line how to do without one. */
    public static JudgeException noSandbox(Message why) {
        Message reason = Message.of("engine.no-sandbox", why);
        return new JudgeException(Messages.lines(List.of(reason, Message.of("engine.pass-no-sandbox"))), null, reason);
    }

    /** If {@link #isNoSandbox}, the message without its line of advice. Otherwise the whole message. */
    public Message noSandboxReason() {
        return noSandboxReason != null ? noSandboxReason : message();
    }

    /** Whether this machine can have no sandbox at all. Any other fault must be mended, not run around unconfined. */
    public boolean isNoSandbox() {
        return noSandbox;
    }

    /** The reference solution failed on this input. */
    public static JudgeException unsolved(Message why, byte[] input) {
        JudgeException failure = new JudgeException(why);
        failure.unsolved = input.clone();
        return failure;
    }

    /** The input that the reference solution failed on, if that is the fault. It may be secret, so the message lacks it. */
    public Optional<byte[]> unsolvedInput() {
        return Optional.ofNullable(unsolved).map(byte[]::clone);
    }
}
