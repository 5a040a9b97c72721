package queens.workbench.check;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import queens.board.Problem;
import queens.checker.Engine;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.workbench.Exam;
import queens.workbench.PreparedTests;
import queens.workbench.explain.Explainer;
import queens.workbench.explain.NearMissFinder;
import queens.workbench.score.Score;

/** Programs judged on one exam. */
public record Check(Exam exam, Conditions conditions, List<Assessment> assessments) {

    /** The judge's default settings, preferring programs that are named for the problem. */
    public static JudgeSettings settings(Optional<Problem> problem) {
        return JudgeSettings.defaults()
                .withPreferredWords(
                        problem.map(Problems::of).orElse(Problems.CUSTOM).fileNameWords());
    }

    /** Judges and explains; {@code progress} gets the fraction done, from any thread. */
    public static Check run(
            Judge judge,
            List<Submission> submissions,
            Exam exam,
            Limits limits,
            boolean failFast,
            DoubleConsumer progress)
            throws IOException {
        PreparedTests prepared = PreparedTests.of(exam);
        Explainer explainer = new Explainer(prepared);
        List<Assessment> assessments = Engine.of(judge)
                .judgeAll(submissions, exam.tests(), limits, NearMissFinder.of(prepared.problem()), failFast, progress)
                .stream()
                .map(judgement -> new Assessment(
                        judgement,
                        explainer.explain(judgement),
                        judge.isConfined(),
                        prepared.score(judgement).map(Score::percent)))
                .toList();
        return new Check(exam, Conditions.of(judge, limits, failFast), assessments);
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
