package queens.workbench.verify;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.Limits;
import queens.suite.TestCase;

/** Times the examples for a {@link TimeAdvice}. One that ran out of time runs again with more, if the advice depends on it. */
record ExampleTimer(
        ExampleJudge judge, List<Submission> programs, List<TestCase> tests, Limits limits, Comparison comparison) {
    /** An accepted example that runs out of time is given this many times the limit. */
    private static final int MORE_TIME = 4;

    static final Duration LONGEST = Duration.ofHours(1);

    Optional<TimeAdvice> advise(List<Audit.Example> examples) throws IOException {
        // The advice is one limit for all tests.
        if (limits.differIn(Limits::time)) {
            return Optional.empty();
        }
        Comparator<TimeAdvice.Timing> byTime =
                Comparator.comparing(TimeAdvice.Timing::time).thenComparing(TimeAdvice.Timing::stopped);
        List<TimeAdvice.Timing> accepted = new ArrayList<>();
        for (Audit.Example example : examples) {
            if (Examples.mustPass(example.folder())
                    && Set.of(Verdict.AC, Verdict.TLE)
                            .contains(example.judgement().verdict())) {
                accepted.add(time(example.judgement(), limits.time().multipliedBy(MORE_TIME)));
            }
        }
        if (accepted.isEmpty()) {
            return Optional.empty();
        }
        TimeAdvice.Timing slowest = Collections.max(accepted, byTime);
        List<TimeAdvice.Timing> tooSlow = new ArrayList<>();
        for (Audit.Example example : examples) {
            Judgement judgement = example.judgement();
            // One that crashed or was wrong before its time was up says nothing of the limit.
            if (example.folder().equals("time_limit_exceeded")
                    && (judgement.verdict() == Verdict.AC
                            || !outOfTime(judgement).isEmpty())) {
                tooSlow.add(time(judgement, slowest.stopped() ? limits.time() : TimeAdvice.usualLimit(slowest)));
            }
        }
        return Optional.of(TimeAdvice.of(slowest, tooSlow.stream().min(byTime)));
    }

    private TimeAdvice.Timing time(Judgement judgement, Duration worthWaiting) throws IOException {
        Set<String> slowTests = outOfTime(judgement);
        if (slowTests.isEmpty() || worthWaiting.compareTo(limits.time()) <= 0) {
            return timing(judgement, limits);
        }
        Limits longer = limits.withTime(Collections.min(List.of(worthWaiting, LONGEST)));
        return timing(
                judge.judgeAll(
                                programs.stream()
                                        .filter(program -> program.name().equals(judgement.submission()))
                                        .limit(1)
                                        .toList(),
                                tests.stream()
                                        .filter(test -> slowTests.contains(test.name()))
                                        .toList(),
                                longer,
                                comparison,
                                true,
                                fraction -> {})
                        .get(0),
                longer);
    }

    private TimeAdvice.Timing timing(Judgement judgement, Limits limits) {
        boolean stopped = !outOfTime(judgement).isEmpty();
        return new TimeAdvice.Timing(
                judgement.submission(),
                stopped
                        ? limits.time()
                        : Duration.ofMillis(Math.round(
                                judge.share(judgement, limits) * limits.time().toMillis())),
                stopped);
    }

    private static Set<String> outOfTime(Judgement judgement) {
        return judgement.results().stream()
                .filter(result -> result.verdict() == Verdict.TLE)
                .map(TestResult::test)
                .collect(Collectors.toSet());
    }
}
