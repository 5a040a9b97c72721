package queens.workbench.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import queens.checker.Verdict;
import queens.support.Message;
import queens.workbench.check.Check;

/**
 * A graded class.
 *
 * @param grades the roster's students in its order, then the hand-ins that match none
 * @param notes the roster's rows that were passed over, and the files that were unmatched, ambiguous, refused, skipped or passed over for another program
 */
public record Gradebook(Check check, List<Grade> grades, List<Message> notes) {
    /** The students who were not accepted, by what went wrong, the largest group first. */
    public List<Map.Entry<Message, List<Grade>>> byKind() {
        Map<Message, List<Grade>> groups = new LinkedHashMap<>();
        for (Grade grade : grades) {
            if (!grade.verdict().equals(Verdict.AC.name())) {
                groups.computeIfAbsent(grade.kind(), any -> new ArrayList<>()).add(grade);
            }
        }
        return groups.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .toList();
    }

    public long count(String verdict) {
        return grades.stream().filter(grade -> grade.verdict().equals(verdict)).count();
    }
}
