package queens.workbench.grade;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.check.Assessment;
import queens.workbench.score.Score;

/**
 * One row of the gradebook.
 *
 * @param student the roster's id as written, else the hand-in's name
 * @param assessment empty if the student handed nothing in
 * @param remarks on matching and unpacking the hand-in
 * @param late whether the platform marked the work late
 * @param adjusted the score, not rounded, if a penalty or the teacher has changed it
 * @param adjustment the penalties and the teacher's decisions, in words
 * @param flags evidence for the teacher, which no student should be shown
 * @param similarTo the positions in the gradebook of the rows whose programs are much like this one's
 * @param feedback what the student is told; the other parts are for the teacher
 */
public record Grade(
        String student,
        String name,
        Optional<Assessment> assessment,
        List<Message> remarks,
        boolean late,
        Optional<BigDecimal> adjusted,
        Message adjustment,
        List<Flag> flags,
        List<Integer> similarTo,
        Feedback feedback) {
    public static final String MISSING = "MISSING";

    /** The same with the teacher's assessment and the student's changed alike. */
    Grade withAssessments(UnaryOperator<Assessment> change) {
        return new Grade(
                student,
                name,
                assessment.map(change),
                remarks,
                late,
                adjusted,
                adjustment,
                flags,
                similarTo,
                new Feedback(
                        feedback.assessment().map(change),
                        feedback.markNote(),
                        feedback.remarks(),
                        feedback.freshFailure()));
    }

    public Optional<Judgement> judgement() {
        return assessment.map(Assessment::judgement);
    }

    /** A verdict's name, or {@link #MISSING}. */
    public String verdict() {
        return judgement().map(judgement -> judgement.verdict().name()).orElse(MISSING);
    }

    /** A short phrase that is the same for everyone with this outcome. */
    public Message kind() {
        return assessment
                .map(Assessment::kind)
                .orElse(remarks.isEmpty() ? Message.of("grade.nothing") : Message.of("grade.perhaps-ambiguous"));
    }

    public int passed() {
        return judgement().map(Judgement::passed).orElse(0);
    }

    /** The percentage of the points earned, to two decimals; empty if the judge failed, which is not a 0. */
    public Optional<BigDecimal> score() {
        return exactScore().map(Score::rounded);
    }

    /** The same before rounding, to be scaled to a column's maximum. */
    public Optional<BigDecimal> exactScore() {
        return adjusted.or(() -> assessment.isPresent() ? assessment.get().exactScore() : Optional.of(BigDecimal.ZERO));
    }

    /** Everything that there is to say, on one line that is safe to show. */
    public Message summary() {
        return Messages.clauses(Stream.concat(
                        Stream.of(
                                markNote(),
                                assessment.map(Assessment::summary).orElse(Message.of("grade.nothing-was-handed-in"))),
                        remarks.stream().map(Messages::escaped))
                .toList());
    }

    /** What has changed the score, or that the work was late. The student's version is in the feedback. */
    public Message markNote() {
        return markNote(adjustment, late);
    }

    static Message markNote(Message adjustment, boolean late) {
        return Messages.isNone(adjustment) && late ? Message.of("grade.late") : adjustment;
    }

    public boolean has(Flag.Kind kind) {
        return flags.stream().anyMatch(flag -> flag.kind() == kind);
    }

    /** The id and the name, safe to show. */
    public String title() {
        return title(student, name);
    }

    static String title(String student, String name) {
        return Excerpt.name(name.equals(student) ? name : (student + " " + name).strip());
    }
}
