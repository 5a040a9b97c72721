package queens.workbench.grade.handin;

import queens.support.Message;
import queens.workbench.grade.roster.Roster;

/** A student whom a hand-in may belong to, for the teacher to confirm. {@code position} is in the roster. */
public record Suggestion(Roster.Student student, Message why, int position) {
    public Message message() {
        return Message.of("grade.suggestion", student, why);
    }
}
