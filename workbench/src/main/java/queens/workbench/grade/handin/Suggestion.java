package queens.workbench.grade.handin;

import queens.support.Message;
import queens.workbench.grade.roster.Roster;

/** A student whom a hand-in may belong to, for the teacher to confirm. */
public record Suggestion(Roster.Student student, Message why) {
    public Message message() {
        return Message.of("grade.suggestion", student, why);
    }
}
