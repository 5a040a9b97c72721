package queens.workbench.grade.attempt;

import java.util.List;
import java.util.Optional;
import queens.support.Message;

/**
 * What is judged of a student's work for one problem.
 *
 * @param attempt empty if none of their programs is for it
 * @param remarks which it is and why; they name no other student
 * @param picked whether the teacher chose it
 */
public record Choice(Optional<Attempt> attempt, List<Message> remarks, boolean picked) {}
