package queens.workbench.grade.sheet;

import java.util.List;
import queens.suite.Content;
import queens.support.Message;

/** A table's file, and what the teacher should know of the way it was written. */
public record WrittenSheet(Content content, List<Message> notes) {
    WrittenSheet(byte[] bytes, List<Message> notes) {
        this(() -> bytes, notes);
    }
}
