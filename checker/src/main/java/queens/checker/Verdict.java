package queens.checker;

import queens.support.Message;

/** The outcome of a test, or of a whole submission. */
public enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    OLE,
    RE,
    CE,
    /** The judge's own failure, which never counts against the contestant. */
    JE;

    public Message message() {
        return Message.of("verdict." + name());
    }
}
