package queens.workbench.grade.roster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import queens.support.Message;

/**
 * The students of a class, in the teacher's order.
 *
 * @param notes the rows that were passed over, each with its text and the reason
 * @param accounts for each student, the ids that course platforms name their files with; empty if it has none
 * @param statuses what it says of each student's work; empty if it says nothing
 */
public record Roster(
        List<Student> students, List<Message> notes, List<List<String>> accounts, List<WorkStatus> statuses) {
    /** For a class with no roster. */
    public static final Roster NONE = new Roster(List.of());

    /** Either part may be empty, but not both. */
    public record Student(String id, String name) {
        @Override
        public String toString() {
            return (id + " " + name).strip();
        }
    }

    public Roster(List<Student> students) {
        this(students, List.of(), List.of(), List.of());
    }

    /** Reads a CSV file or a workbook. Ids are text, so their leading zeros stay. */
    public static Roster read(Path file) throws IOException {
        return RosterReader.read(file).roster();
    }

    public WorkStatus statusOf(int student) {
        return statuses.isEmpty() ? WorkStatus.UNKNOWN : statuses.get(student);
    }
}
