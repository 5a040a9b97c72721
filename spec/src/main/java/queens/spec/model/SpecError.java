package queens.spec.model;

import queens.support.Message;

/** A fault in a spec, at a line and column that count from 1. */
public final class SpecError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final int line;
    public final int column;
    public final transient Message why;

    public SpecError(int line, int column, Message why) {
        super(why.toString());
        this.line = line;
        this.column = column;
        this.why = why;
    }

    public SpecError(Origin origin, Message why) {
        this(origin.line(), 1, why);
    }
}
