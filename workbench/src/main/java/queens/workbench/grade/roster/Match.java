package queens.workbench.grade.roster;

import java.util.List;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * The students that a file's name points to.
 *
 * @param students positions in the roster; more than one means that the name is ambiguous
 * @param firm whether it rests on a name or a long id, which a file does not have by chance
 * @param note a doubt that the teacher should hear of, or {@link Messages#NONE}
 * @param others students whom that doubt concerns too
 */
public record Match(List<Integer> students, Certainty certainty, boolean firm, Message note, List<Integer> others) {
    /** From the most certain to the least. */
    public enum Certainty {
        SURE,
        /** It counts only if the student has no sure hand-in. */
        LIKELY,
        /** It may be someone who is not on the roster. */
        UNSURE
    }

    public Match(List<Integer> students, Certainty certainty, boolean firm) {
        this(students, certainty, firm, Messages.NONE, List.of());
    }

    public boolean isSettled() {
        return students.size() == 1 && certainty != Certainty.UNSURE;
    }

    public boolean isFirmlySettled() {
        return firm && isSettled();
    }
}
