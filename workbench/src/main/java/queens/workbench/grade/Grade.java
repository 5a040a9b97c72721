package queens.workbench.grade;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.check.Assessment;
import queens.workbench.grade.hold.Hold;
import queens.workbench.score.Score;

/**
 * One row of the gradebook.
 *
 * @param student the roster's id as written, else the hand-in's name
 * @param assessment empty if the student has no program. With several problems, it is the first that was not accepted
 * @param remarks on matching and unpacking the hand-in
 * @param late by the deadline, or else by the platform's mark
 * @param adjusted the score, not rounded, if it is a total, or a penalty or the teacher has changed it
 * @param adjustment the penalties and the teacher's decisions, in words
 * @param holds why the mark waits for the teacher; none for a settled one
 * @param flags evidence for the teacher, which no student should be shown
 * @param similarTo the positions in the gradebook of the rows whose programs are much like this one's
 * @param feedback what the student is told; the rest is for the teacher
 * @param parts one for each problem if there are several, else none
 */
public record Grade(
        String student,
        String name,
        Optional<Assessment> assessment,
        List<Message> remarks,
        boolean late,
        Optional<BigDecimal> adjusted,
        Message adjustment,
        List<Hold> holds,
        List<Flag> flags,
        List<Integer> similarTo,
        Feedback feedback,
        List<Part> parts) {
    public static final String MISSING = "MISSING";

    /** For a lab in which each program is accepted, but a problem has none. */
    public static final String INCOMPLETE = "INCOMPLETE";

    /** A student's row for one problem, which is worth {@code worth} points. */
    public record Part(Message title, BigDecimal worth, Grade grade) {
        /** Empty if the mark is held, or the judge failed. */
        public Optional<BigDecimal> points() {
            return provisionalPoints().filter(any -> !grade.isHeld());
        }

        public Optional<BigDecimal> provisionalPoints() {
            return grade.exactProvisional().map(percent -> Score.pointsFor(percent, worth));
        }

        /** Such as "sum 15/20". */
        public Message fraction() {
            return Message.of(
                    "grade.part",
                    title,
                    provisionalPoints().map(BigDecimal::toPlainString).orElse("?"),
                    Score.rounded(worth).toPlainString());
        }
    }

    /** The same with the teacher's assessments and the student's changed alike, by one change for each problem. */
    Grade withAssessments(List<UnaryOperator<Assessment>> changes) {
        List<Part> changed = IntStream.range(0, parts.size())
                .mapToObj(i -> new Part(
                        parts.get(i).title(),
                        parts.get(i).worth(),
                        parts.get(i).grade().withAssessments(List.of(changes.get(i)))))
                .toList();
        UnaryOperator<Assessment> change = changes.get(Math.max(
                0,
                parts.stream().map(part -> part.grade().assessment()).toList().indexOf(assessment)));
        return new Grade(
                student,
                name,
                assessment.map(change),
                remarks,
                late,
                adjusted,
                adjustment,
                holds,
                flags,
                similarTo,
                new Feedback(
                        feedback.assessment().map(change),
                        feedback.markNote(),
                        feedback.remarks(),
                        feedback.freshFailure()),
                changed);
    }

    /** The row for one problem. With only one, that is this. */
    public Grade part(int problem) {
        return parts.isEmpty() ? this : parts.get(problem).grade();
    }

    public boolean isHeld() {
        return !holds.isEmpty();
    }

    public Optional<Judgement> judgement() {
        return assessment.map(Assessment::judgement);
    }

    /** A verdict's name, {@link #MISSING} or {@link #INCOMPLETE}. */
    public String verdict() {
        String judged = judgement().map(judgement -> judgement.verdict().name()).orElse(MISSING);
        return judged.equals(Verdict.AC.name())
                        && parts.stream()
                                .anyMatch(part -> part.grade().assessment().isEmpty())
                ? INCOMPLETE
                : judged;
    }

    /** A short phrase that is the same for everyone with this outcome. */
    public Message kind() {
        return assessment
                .map(Assessment::kind)
                .orElse(
                        adjusted.isPresent()
                                ? Message.of("grade.no-own-program")
                                : remarks.isEmpty()
                                        ? Message.of("grade.nothing")
                                        : Message.of("grade.perhaps-ambiguous"));
    }

    public int passed() {
        return parts.isEmpty()
                ? judgement().map(Judgement::passed).orElse(0)
                : parts.stream().mapToInt(part -> part.grade().passed()).sum();
    }

    /** The percentage of the points earned, to two decimals; empty if the mark is held or the judge failed, which is not a 0. */
    public Optional<BigDecimal> score() {
        return exactScore().map(Score::rounded);
    }

    /** The same before rounding, to be scaled to a column's maximum. */
    public Optional<BigDecimal> exactScore() {
        return exactProvisional().filter(any -> !isHeld());
    }

    /** What a held mark would be if the teacher confirmed it; empty for any other. */
    public Optional<BigDecimal> provisional() {
        return exactProvisional().filter(any -> isHeld()).map(Score::rounded);
    }

    Optional<BigDecimal> exactProvisional() {
        return adjusted.or(() -> assessment.isPresent() ? assessment.get().exactScore() : Optional.of(BigDecimal.ZERO));
    }

    /** Everything that there is to say, on one line that is safe to show. */
    public Message summary() {
        return Messages.clauses(
                Stream.concat(Stream.of(markNote(), outcome()), remarks.stream().map(Messages::escaped))
                        .toList());
    }

    private Message outcome() {
        if (assessment.isEmpty()) {
            return adjusted.isPresent() && Messages.isNone(adjustment)
                    ? Message.of("grade.no-own-program")
                    : Message.of("grade.nothing-was-handed-in");
        }
        return parts.isEmpty()
                ? assessment.get().summary()
                : Messages.clauses(parts.stream()
                        .filter(part -> !Messages.isNone(part.grade().outcome()))
                        .map(part -> Message.of(
                                "support.about", part.title(), part.grade().outcome()))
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
