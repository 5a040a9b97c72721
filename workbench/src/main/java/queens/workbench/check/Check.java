package queens.workbench.check;

import java.io.IOException;
import java.util.List;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.suite.Limits;
import queens.workbench.Exam;

/** Programs judged on one exam. */
public record Check(Exam exam, Conditions conditions, List<Assessment> assessments) {

    /** Judges and explains; {@code progress} gets the fraction done, from any thread. */
    public static Check run(
            Judge judge,
            List<Submission> submissions,
            Exam exam,
            Limits limits,
            boolean failFast,
            DoubleConsumer progress)
            throws IOException {
        return new Checking(judge, exam, limits, failFast)
                .run(submissions, progress)
                .check();
    }

    public boolean has(Verdict verdict) {
        return assessments.stream()
                .anyMatch(assessment -> assessment.judgement().verdict() == verdict);
    }

    public boolean allAccepted() {
        return assessments.stream()
                .allMatch(assessment -> assessment.judgement().verdict() == Verdict.AC);
    }
}
