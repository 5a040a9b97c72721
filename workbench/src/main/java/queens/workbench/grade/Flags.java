package queens.workbench.grade;

import queens.support.Message;

/** Evidence for the teacher on one row. A flag never changes a score, and is never shown to a student. */
public final class Flags {
    public static final Message UNREADABLE = Message.of("flag.unreadable");

    private Flags() {}

    /** The word for it in a CSV or JSON report, which is the same in every language. */
    public static String code(Message flag) {
        return flag.key().substring(flag.key().indexOf('.') + 1);
    }
}
