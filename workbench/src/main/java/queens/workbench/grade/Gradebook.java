package queens.workbench.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import queens.checker.Verdict;
import queens.support.Message;
import queens.workbench.check.Check;
import queens.workbench.check.Redaction;
import queens.workbench.grade.evidence.Similarity;
import queens.workbench.grade.overrides.OverridesFile;

/**
 * A graded class.
 *
 * @param grades the roster's students in its order, then the hand-ins that match none
 * @param notes the roster's rows that were passed over, and the files that were unmatched, ambiguous, refused, skipped or passed over for another program
 * @param advice what else the teacher should know: that lenient judging would help, or that the tests are public
 * @param similarPairs the rows whose programs are much alike, the most alike first
 * @param doubts the hand-ins that went to no student or hold no readable program, for an overrides file to settle
 */
public record Gradebook(
        Check check,
        List<Grade> grades,
        List<Message> notes,
        List<Message> advice,
        List<Similarity.Pair> similarPairs,
        List<OverridesFile.Doubt> doubts) {
    public Gradebook {
        grades = List.copyOf(grades);
        notes = List.copyOf(notes);
        advice = List.copyOf(advice);
        doubts = List.copyOf(doubts);
    }

    /** The same with the secret tests taken out, so that no report of it can show them. */
    public Gradebook withoutSecrets() {
        Check hidden = check.withoutSecrets();
        Redaction redaction = new Redaction(hidden.exam());
        return new Gradebook(
                hidden,
                grades.stream()
                        .map(grade -> grade.withAssessments(redaction::apply))
                        .toList(),
                notes,
                advice,
                similarPairs,
                doubts);
    }

    /** Each flag of this kind, with its row. */
    public List<Map.Entry<Grade, Flag>> flags(Flag.Kind kind) {
        return grades.stream()
                .flatMap(grade -> grade.flags().stream()
                        .filter(flag -> flag.kind() == kind)
                        .map(flag -> Map.entry(grade, flag)))
                .toList();
    }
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
