package queens.spec.read;

import queens.support.Message;

/** Where an input breaks its spec, and how. Lines and columns count from 1. */
public final class InputFault extends Exception {
    private static final long serialVersionUID = 1;

    public final int line;
    public final int column;
    public final transient Message why;

    InputFault(int line, int column, Message why) {
        super(null, null, false, false);
        this.line = line;
        this.column = column;
        this.why = why;
    }
}
