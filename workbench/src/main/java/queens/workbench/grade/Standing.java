package queens.workbench.grade;

import java.util.List;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.handin.Refusal;

/** What a student may be told of their row, besides the verdict. */
public final class Standing {
    private Standing() {}

    /** What has changed the score, or that the work was late. */
    public static Message of(Grade grade) {
        return Messages.isNone(grade.adjustment()) && grade.late() ? Message.of("grade.late") : grade.adjustment();
    }

    /** The remarks that name no other student. */
    public static List<Message> ownRemarks(Grade grade) {
        return Messages.behind(grade.remarks()).stream()
                .filter(remark -> Refusal.is(remark) || remark.key().startsWith("attempt."))
                .toList();
    }
}
