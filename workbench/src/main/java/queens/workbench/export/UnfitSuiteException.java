package queens.workbench.export;

import queens.support.Message;
import queens.support.MessageException;

/** A suite with an invalid input or a stale answer, which would become a wrong verdict on the judge. */
public final class UnfitSuiteException extends MessageException {
    private static final long serialVersionUID = 1;

    UnfitSuiteException(Message faults) {
        super(faults);
    }
}
