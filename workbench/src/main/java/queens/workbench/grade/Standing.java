package queens.workbench.grade;

import queens.support.Message;
import queens.support.message.Messages;

/** What has changed a row's score, or that the work was late. */
public final class Standing {
    private Standing() {}

    /** For the teacher. The student's is in {@link Feedback}. */
    public static Message of(Grade grade) {
        return of(grade.adjustment(), grade.late());
    }

    static Message of(Message adjustment, boolean late) {
        return Messages.isNone(adjustment) && late ? Message.of("grade.late") : adjustment;
    }
}
