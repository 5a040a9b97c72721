package queens.workbench.grade.attempt;

import java.util.List;
import queens.checker.Submission;
import queens.support.Message;

/**
 * What is judged of a student's work.
 *
 * @param remarks which it is and why; they name no other student
 * @param unreadable whether no program could be found in any of it
 */
public record Attempt(Submission submission, List<Message> remarks, boolean unreadable) {}
