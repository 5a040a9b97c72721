package queens.checker;

/** The outcome of a test, or of a whole submission. */
public enum Verdict {
    AC("accepted"),
    WA("wrong answer"),
    TLE("time limit exceeded"),
    MLE("memory limit exceeded"),
    OLE("output limit exceeded"),
    RE("run-time error"),
    CE("compile error"),
    /** The judge's own failure, which never counts against the contestant. */
    JE("judge error");

    private final String meaning;

    Verdict(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }
}
