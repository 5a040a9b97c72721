package queens.workbench.grade.overrides;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/**
 * One row of an overrides file. A part that the row leaves open is empty.
 *
 * @param handIn a hand-in that is the student's
 * @param file which of the student's files or attempts to judge
 * @param reason for the teacher alone
 * @param comment for the student
 * @param extension the student's own deadline
 * @param problem the problem that the file, the score or the confirmation is for
 * @param confirmed whether the teacher takes the held mark as it stands
 * @param held the kinds of hold that a confirmation answers; none stands for all
 * @param version the {@link HandInVersion} that a score, a file or a confirmation was given for
 */
public record Decision(
        Path source,
        int row,
        String student,
        String handIn,
        String file,
        Optional<SetScore> score,
        String reason,
        String comment,
        Optional<LocalDateTime> extension,
        String problem,
        boolean confirmed,
        Set<String> held,
        String version) {
    /** Whether it says something of a mark, and so belongs to the hand-in that was marked. */
    boolean needsVersion() {
        return score.isPresent() || confirmed || !file.isEmpty();
    }

    Decision withVersion(String other) {
        return new Decision(
                source, row, student, handIn, file, score, reason, comment, extension, problem, confirmed, held, other);
    }

    boolean isFor(String currentVersion) {
        return version.isEmpty() || version.equals(currentVersion);
    }

    public RequestException refusal(Message why) {
        return new RequestException(Message.of("overrides.at-row", source, row, why));
    }

    /** What the teacher's reports say of it. */
    public Message describe() {
        Message what = Messages.list(List.of(
                handIn.isEmpty() ? Messages.NONE : Message.of("overrides.assigned", handIn),
                file.isEmpty() ? Messages.NONE : Message.of("overrides.picked", file),
                describeScore(),
                describeExtension(),
                confirmed ? Message.of("overrides.confirmed") : Messages.NONE));
        Message explained = reason.isEmpty()
                ? what
                : Messages.isNone(what) ? Messages.text(reason) : Message.of("overrides.with-reason", what, reason);
        return Messages.clauses(List.of(Messages.escaped(explained), describeComment()));
    }

    /**
     * What the student is told was decided. An assigned hand-in is not named, since its name was not theirs.
     *
     * @param mask takes other students' names out of a file's name
     */
    public Message forStudent(UnaryOperator<String> mask) {
        return Messages.escaped(Messages.list(List.of(
                handIn.isEmpty() ? Messages.NONE : Message.of("overrides.assigned-to-you"),
                file.isEmpty() ? Messages.NONE : Message.of("overrides.picked", mask.apply(file)),
                describeScore(),
                describeExtension())));
    }

    public Message describeComment() {
        return comment.isEmpty()
                ? Messages.NONE
                : Messages.line(Message.of("overrides.comment", comment), Integer.MAX_VALUE);
    }

    private Message describeScore() {
        return score.map(set -> problem.isEmpty()
                        ? Message.of("overrides.scored", set.shown())
                        : Message.of("overrides.scored-problem", set.shown(), problem))
                .orElse(Messages.NONE);
    }

    private Message describeExtension() {
        return extension
                .map(due -> Message.of(
                        "overrides.extended", due.toString().substring(0, 16).replace('T', ' ')))
                .orElse(Messages.NONE);
    }
}
