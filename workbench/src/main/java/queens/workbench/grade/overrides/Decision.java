package queens.workbench.grade.overrides;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import queens.suite.RequestException;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.Roster;

/**
 * One row of an overrides file. A part that the row leaves open is empty.
 *
 * @param handIn a hand-in that is the student's
 * @param file which of the student's files or attempts to judge
 * @param score a percentage
 */
public record Decision(
        Path source, int row, String student, String handIn, String file, Optional<BigDecimal> score, String reason) {
    public RequestException refusal(Message why) {
        return new RequestException(Message.of("overrides.at-row", source, row, why));
    }

    /** What the reports say of it. */
    public Message describe() {
        Message what = Messages.list(List.of(
                handIn.isEmpty() ? Messages.NONE : Message.of("overrides.assigned", handIn),
                file.isEmpty() ? Messages.NONE : Message.of("overrides.picked", file),
                score.map(set -> Message.of("overrides.scored", set.toPlainString()))
                        .orElse(Messages.NONE)));
        return Messages.escaped(reason.isEmpty() ? what : Message.of("overrides.with-reason", what, reason));
    }

    /** The position of its student. A spreadsheet may have dropped an id's leading zeros. */
    public int studentAmong(List<Roster.Student> students) throws RequestException {
        String bare = student.replaceFirst("^0++", "").replaceFirst("\\.0$", "");
        for (Predicate<Roster.Student> fits : List.<Predicate<Roster.Student>>of(
                one -> one.id().equals(student),
                one -> one.name().equals(student) || one.toString().equals(student),
                one -> one.id().replaceFirst("^0++", "").equalsIgnoreCase(bare))) {
            int[] found = IntStream.range(0, students.size())
                    .filter(i -> fits.test(students.get(i)))
                    .toArray();
            if (found.length > 1) {
                throw refusal(Message.of("overrides.several-students", student));
            }
            if (found.length == 1) {
                return found[0];
            }
        }
        throw refusal(Message.of("overrides.unknown-student", student));
    }
}
