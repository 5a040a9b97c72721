package queens.workbench.generate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.Limits;
import queens.support.Message;
import queens.workbench.check.Assessment;

/** Wrong programs for the tests to catch, and how they are judged. */
record ProgramsToCatch(List<Submission> programs, Judge judge, Comparison comparison, Limits limits) {
    /**
     * Tells the selection which inputs catch the programs that its tests so far let through. Most fall to those tests,
     * so only the others are run on the pool, up to their first failure.
     *
     * @param worth what catching one of them counts for
     */
    void study(
            TestSelection selection,
            List<SolvedInput> chosen,
            List<SolvedInput> pool,
            int worth,
            DoubleConsumer progress)
            throws IOException {
        List<Submission> survivors = new ArrayList<>();
        List<Judgement> first = judgeOn(chosen, true, done -> progress.accept(0.6 * done));
        for (int i = 0; i < first.size(); i++) {
            Verdict verdict = first.get(i).verdict();
            if (verdict != Verdict.CE) {
                selection.tried(programs.get(i).name(), verdict != Verdict.AC);
            }
            if (verdict == Verdict.AC) {
                survivors.add(programs.get(i));
            }
        }
        List<List<Integer>> firstFailures = failures(survivors, pool, true, done -> progress.accept(0.6 + 0.35 * done));
        List<SolvedInput> telling = firstFailures.stream()
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .map(pool::get)
                .toList();
        List<Submission> catchable = IntStream.range(0, survivors.size())
                .filter(i -> !firstFailures.get(i).isEmpty())
                .mapToObj(survivors::get)
                .toList();
        List<List<Integer>> failures = failures(catchable, telling, false, done -> progress.accept(0.95 + 0.05 * done));
        for (int i = 0; i < catchable.size(); i++) {
            for (int test : failures.get(i)) {
                selection.wouldCatch(telling.get(test), catchable.get(i).name(), worth);
            }
        }
    }

    /** The judge's own failure stops the choice, which would otherwise rest on it. */
    List<Judgement> judgeOn(List<SolvedInput> tests, boolean firstOnly, DoubleConsumer progress) throws IOException {
        List<Judgement> judgements = programs.isEmpty()
                ? List.of()
                : judge.judgeAll(programs, SolvedInput.asTests(tests), limits, comparison, firstOnly, progress);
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

    /** The tests that each of some programs fails, by their places in the list. */
    private List<List<Integer>> failures(
            List<Submission> some, List<SolvedInput> tests, boolean firstOnly, DoubleConsumer progress)
            throws IOException {
        return new ProgramsToCatch(some, judge, comparison, limits)
                .judgeOn(tests, firstOnly, progress).stream()
                        .map(judgement -> judgement.results().stream()
                                .filter(result -> result.verdict() != Verdict.AC)
                                .map(result -> Integer.valueOf(result.test()))
                                .toList())
                        .toList();
    }
}
