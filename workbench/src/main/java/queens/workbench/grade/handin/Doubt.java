package queens.workbench.grade.handin;

import queens.support.Message;

/** A reason why a row's hand-ins may not be the work that its student is to be marked on. */
public record Doubt(Kind kind, HandIn handIn, Message why) {
    public enum Kind {
        /** The hand-in may be this student's. It is in a row of its own, or in the row of a possible partner. */
        MAY_BE_THEIRS,
        /** The platform says that the student has not submitted it. */
        DRAFT,
        /** A part of it that may hold a program could not be read. */
        DAMAGED
    }
}
