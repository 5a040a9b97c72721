package queens.workbench.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Stall;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.workbench.Exam;
import queens.workbench.diagnose.EndOfInput;

/** Finds out what a judgement leaves open about a program that does not end. It serves the explanation, and no mark. */
final class TimeoutStudy {
    private static final Set<Verdict> STOPPED = Set.of(Verdict.TLE, Verdict.OLE, Verdict.MLE);

    private final Judge judge;
    private final Exam exam;
    private final Limits limits;

    TimeoutStudy(Judge judge, Exam exam, Limits limits) {
        this.judge = judge;
        this.exam = exam;
        this.limits = limits;
    }

    /** The judgement with what was found out. A program that passes most tests is taken to be merely slow. */
    Judgement of(Judgement judgement, Check.Entrant entrant) throws IOException {
        Optional<TestResult> stopped = exam.smallestFailure(judgement.results())
                .filter(result -> STOPPED.contains(result.verdict()) && result.stall() == Stall.UNKNOWN);
        if (stopped.isEmpty()
                || 2 * judgement.passed() > judgement.results().size()
                || judge.harness().interactor().isPresent()) {
            return judgement;
        }
        List<TestResult> results = new ArrayList<>(judgement.results());
        TestCase failed = exam.tests().get(results.indexOf(stopped.get()));
        TestCase smallest = exam.smallestTest();
        if (EndOfInput.isReadPast(judge, entrant.program(), judgement.build(), failed)) {
            results.set(results.indexOf(stopped.get()), stopped.get().stalled(Stall.READING_PAST_THE_END));
        } else if (results.size() >= CheckOptions.MOST_TIMEOUTS
                && results.stream()
                        .allMatch(result -> result.verdict() == Verdict.TLE
                                && !result.test().equals(smallest.name()))) {
            results.addAll(judge.judge(entrant.program(), List.of(smallest), limits, entrant.comparison())
                    .results());
        }
        return new Judgement(judgement.submission(), judgement.build(), results, judgement.total());
    }
}
