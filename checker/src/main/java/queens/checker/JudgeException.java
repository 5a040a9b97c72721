package queens.checker;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The judge, not a submission or the request, is at fault: no sandbox, no compiler, a broken cache. */
public final class JudgeException extends IOException {
    private static final long serialVersionUID = 1;

    private final boolean noSandbox;

    public JudgeException(String message) {
        this(message, null, false);
    }

    JudgeException(String message, Throwable cause) {
        this(message, cause, false);
    }

    private JudgeException(String message, @Nullable Throwable cause, boolean noSandbox) {
        super(message, cause);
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
