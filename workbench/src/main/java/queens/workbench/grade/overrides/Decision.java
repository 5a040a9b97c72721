package queens.workbench.grade.overrides;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/**
 * One row of an overrides file. A part that the row leaves open is empty.
 *
 * @param handIn a hand-in that is the student's
 * @param file which of the student's files or attempts to judge
 * @param score a percentage
 * @param reason for the teacher alone
 * @param comment for the student
 */
public record Decision(
        Path source,
        int row,
        String student,
        String handIn,
        String file,
        Optional<BigDecimal> score,
        String reason,
        String comment) {
    public RequestException refusal(Message why) {
        return new RequestException(Message.of("overrides.at-row", source, row, why));
    }

    /** What the teacher's reports say of it. */
    public Message describe() {
        Message what = Messages.list(List.of(
                handIn.isEmpty() ? Messages.NONE : Message.of("overrides.assigned", handIn),
                file.isEmpty() ? Messages.NONE : Message.of("overrides.picked", file),
                describeScore()));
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
                describeScore())));
    }

    public Message describeComment() {
        return comment.isEmpty()
                ? Messages.NONE
                : Messages.line(Message.of("overrides.comment", comment), Integer.MAX_VALUE);
    }

    private Message describeScore() {
        return score.map(set -> Message.of("overrides.scored", set.toPlainString()))
                .orElse(Messages.NONE);
    }
}
