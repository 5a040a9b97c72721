package queens.workbench.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.board.Problem;
import queens.checker.Engine;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.workbench.Exam;
import queens.workbench.PreparedTests;
import queens.workbench.explain.Explainer;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.NearMissFinder;
import queens.workbench.explain.OtherProblems;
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
        Engine engine = Engine.of(judge);
        List<Judgement> judgements = engine.judgeAll(
                submissions, exam.tests(), limits, NearMissFinder.of(prepared.problem()), failFast, progress);
        List<Optional<Explanation>> explanations =
                new ArrayList<>(judgements.stream().map(explainer::explain).toList());
        // A program for another problem fails most of the tests that it is run on.
        List<Integer> suspects = IntStream.range(0, judgements.size())
                .filter(i -> judgements.get(i).verdict() != Verdict.JE
                        && 2 * judgements.get(i).passed()
                                <= judgements.get(i).results().size())
                .filter(i -> prepared.smallestFailure(judgements.get(i).results())
                        .filter(failed -> OtherProblems.isWorthTrying(
                                prepared.problem(), prepared.input(failed.test()), explanations.get(i)))
                        .isPresent())
                .boxed()
                .toList();
        Iterator<Optional<Explanation>> solved = OtherProblems.solvedBy(
                        engine,
                        prepared.problem(),
                        suspects.stream()
                                .map(i -> OtherProblems.asJudged(
                                        submissions.get(i), judgements.get(i).build()))
                                .toList())
                .iterator();
        suspects.forEach(i -> solved.next().ifPresent(better -> explanations.set(i, Optional.of(better))));
        List<Assessment> assessments = IntStream.range(0, judgements.size())
                .mapToObj(i -> new Assessment(
                        judgements.get(i),
                        explanations.get(i),
                        judge.isConfined(),
                        prepared.score(judgements.get(i)).map(Score::percent)))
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
