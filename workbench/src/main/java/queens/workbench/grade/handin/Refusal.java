package queens.workbench.grade.handin;

import queens.support.Message;
import queens.support.text.Excerpt;

/** A file of a hand-in that was not taken in. */
public record Refusal(String path, Message reason) {
    public Message message() {
        return Message.of("grade.refused", Excerpt.line(path, 200), reason);
    }
}
