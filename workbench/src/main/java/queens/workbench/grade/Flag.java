package queens.workbench.grade;

import queens.support.Message;

/** Evidence for the teacher on one row. A flag never changes a score, and is never shown to a student. */
public record Flag(Kind kind, Message text) {
    public enum Kind {
        FRESH_INPUT("fresh-input"),
        SIMILAR("similar");

        /** The word for it in a CSV or JSON report, in every language. */
        public final String code;

        Kind(String code) {
            this.code = code;
        }
    }
}
