package queens.workbench.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import queens.checker.Verdict;
import queens.support.Message;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.Redaction;
import queens.workbench.grade.evidence.Similarity;
import queens.workbench.grade.hold.Hold;
import queens.workbench.grade.overrides.OpenQuestions;

/**
 * A graded class.
 *
 * @param title the assignment's; empty if the class was graded on one problem without one
 * @param grades the roster's students in its order, then the hand-ins that match none
 * @param notes the roster's rows that were passed over, and the files that were unmatched, ambiguous, refused, skipped or passed over for another program
 * @param advice what else the teacher should know: that lenient judging would help, or that the tests are public
 * @param questions the held marks and the hand-ins that went to no student, for an overrides file to settle
 */
public record Gradebook(
        Optional<String> title,
        List<Problem> problems,
        List<Grade> grades,
        List<Message> notes,
        List<Message> advice,
        OpenQuestions questions) {
    /** {@code similarPairs} has the rows whose programs for it are much alike, the most alike first. */
    public record Problem(Message title, BigDecimal points, Check check, List<Similarity.Pair> similarPairs) {}

    public Gradebook {
        problems = List.copyOf(problems);
        grades = List.copyOf(grades);
        notes = List.copyOf(notes);
        advice = List.copyOf(advice);
    }

    /** The first problem's, and so the only one unless the lab {@link #hasSeveral}. */
    public Check check() {
        return problems.get(0).check();
    }

    /** The first problem's. */
    public List<Similarity.Pair> similarPairs() {
        return problems.get(0).similarPairs();
    }

    public boolean hasSeveral() {
        return problems.size() > 1;
    }

    /** For each problem, a gradebook of it alone. */
    public List<Gradebook> byProblem() {
        return hasSeveral()
                ? IntStream.range(0, problems.size())
                        .mapToObj(i -> new Gradebook(
                                title,
                                List.of(problems.get(i)),
                                grades.stream().map(grade -> grade.part(i)).toList(),
                                List.of(),
                                List.of(),
                                questions))
                        .toList()
                : List.of(this);
    }

    /** The warnings on each problem's tests. */
    public List<Message> warnings() {
        return problems.stream()
                .flatMap(problem -> problem.check().exam().warnings().stream())
                .toList();
    }

    public List<Grade> held() {
        return grades.stream().filter(Grade::isHeld).toList();
    }

    /** The held rows by what holds them, so that a reason which a whole class shares is said once. */
    public List<Map.Entry<Hold, List<Grade>>> byHold() {
        Map<Hold, List<Grade>> groups = new LinkedHashMap<>();
        grades.forEach(grade -> grade.holds()
                .forEach(hold ->
                        groups.computeIfAbsent(hold, any -> new ArrayList<>()).add(grade)));
        return List.copyOf(groups.entrySet());
    }

    public boolean hasJudgeError() {
        return problems.stream().anyMatch(problem -> problem.check().has(Verdict.JE));
    }

    /** The same with the secret tests taken out, so that no report of it can show them. */
    public Gradebook withoutSecrets() {
        List<Problem> hidden = problems.stream()
                .map(problem -> new Problem(
                        problem.title(), problem.points(), problem.check().withoutSecrets(), problem.similarPairs()))
                .toList();
        List<UnaryOperator<Assessment>> redactions = hidden.stream()
                .<UnaryOperator<Assessment>>map(
                        problem -> new Redaction(problem.check().exam())::apply)
                .toList();
        return new Gradebook(
                title,
                hidden,
                grades.stream().map(grade -> grade.withAssessments(redactions)).toList(),
                notes,
                advice,
                questions);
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
