package queens.workbench.grade.attempt;

import java.util.List;
import java.util.stream.Collectors;
import queens.checker.Submission;
import queens.checker.project.FailedContent;
import queens.support.Message;
import queens.workbench.grade.handin.HandIn;

/**
 * What is judged of a student's work.
 *
 * @param remarks which it is and why; they name no other student
 * @param unreadable whether no program could be found in any of it
 */
public record Attempt(Submission submission, List<Message> remarks, boolean unreadable) {
    /** For work that queens failed on before it could choose a program. It is JE. */
    public static Attempt failed(List<HandIn> handIns, Message why) {
        String name = handIns.stream().map(HandIn::path).collect(Collectors.joining(" + "));
        return new Attempt(new Submission(name, List.of(FailedContent.entry(name, why)), false), List.of(), false);
    }
}
