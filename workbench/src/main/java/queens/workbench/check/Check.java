package queens.workbench.check;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import queens.board.Problem;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.suite.Limits;
import queens.workbench.Exam;
import queens.workbench.explain.Explainer;

/** Programs judged on one exam. */
public record Check(Exam exam, Conditions conditions, List<Assessment> assessments) {
    /** Of several programs in one hand-in, the one named with the earliest of these is judged. */
    private static final List<String> TWO_COLOUR_WORDS = List.of("2n", "queen", "皇后", "main");

    /** The judge's default settings, preferring programs that are named for the problem. */
    public static JudgeSettings settings(Optional<Problem> problem) {
        boolean twoColours = problem.equals(Optional.of(Problem.TWO_N_QUEENS));
        return JudgeSettings.defaults()
                .withPreferredWords(TWO_COLOUR_WORDS.subList(twoColours ? 0 : 1, TWO_COLOUR_WORDS.size()));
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
        Explainer explainer = new Explainer(exam);
        List<Assessment> assessments = judge.judgeAll(submissions, exam.tests(), limits, failFast, progress).stream()
                .map(judgement -> new Assessment(judgement, explainer.explain(judgement), judge.isConfined()))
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
