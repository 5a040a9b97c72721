package queens.workbench.generate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.Limits;
import queens.support.Message;
import queens.workbench.check.Assessment;

/**
 * Wrong programs for the tests to catch.
 *
 * @param worth what catching one of them counts for
 */
record Quarry(List<Submission> programs, Limits limits, int worth) {
    /** The tests of each program's failures, by their places in the list. A program that does not build has none. */
    List<List<Integer>> failures(
            Judge judge, List<Candidate> tests, Comparison comparison, boolean firstOnly, DoubleConsumer progress)
            throws IOException {
        List<List<Integer>> failures = new ArrayList<>();
        for (Judgement judgement : judge(judge, tests, comparison, firstOnly, progress)) {
            failures.add(judgement.results().stream()
                    .filter(result -> result.verdict() != Verdict.AC)
                    .map(result -> Integer.valueOf(result.test()))
                    .toList());
        }
        return failures;
    }

    /** The judge's own failure stops the choice, which would otherwise rest on it. */
    List<Judgement> judge(
            Judge judge, List<Candidate> tests, Comparison comparison, boolean firstOnly, DoubleConsumer progress)
            throws IOException {
        List<Judgement> judgements = programs.isEmpty()
                ? List.of()
                : judge.judgeAll(programs, Candidate.asTests(tests), limits, comparison, firstOnly, progress);
        for (Judgement judgement : judgements) {
            if (judgement.verdict() == Verdict.JE) {
                throw new JudgeException(Message.of(
                        "support.about",
                        judgement.submission(),
                        Assessment.bare(judgement, true).summary()));
            }
        }
        return judgements;
    }

    Quarry only(List<Submission> some) {
        return new Quarry(some, limits, worth);
    }
}
