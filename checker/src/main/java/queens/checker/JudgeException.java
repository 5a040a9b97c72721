package queens.checker;

import java.io.IOException;

/** The judge, not a submission or the request, is at fault: no sandbox, no compiler, a broken cache. */
public final class JudgeException extends IOException {
    private static final long serialVersionUID = 1;

    public JudgeException(String message) {
        super(message);
    }

    JudgeException(String message, Throwable cause) {
        super(message, cause);
    }
}
