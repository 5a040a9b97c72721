package queens.workbench.grade.roster;

import java.util.List;

/**
 * The students that a file's name points to.
 *
 * @param students positions in the roster: partners if the match is settled, and otherwise candidates
 * @param firm whether it rests on a name or a long id, which a file does not have by chance
 */
public record Match(List<Integer> students, Certainty certainty, boolean firm) {
    /** From the most certain to the least. */
    public enum Certainty {
        SURE,
        /** It counts only if most of the class name their files in this way. */
        IF_USUAL,
        UNSURE
    }

    public boolean isSettled() {
        return certainty != Certainty.UNSURE;
    }

    public boolean isFirmlySettled() {
        return firm && isSettled();
    }
}
