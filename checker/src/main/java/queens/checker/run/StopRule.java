package queens.checker.run;

import java.util.function.Predicate;
import queens.checker.TestResult;
import queens.checker.Verdict;

/** When a submission's remaining tests are left out: after this many of its results that count. */
public record StopRule(Predicate<TestResult> counts, int most) {
    public static final StopRule NEVER = new StopRule(result -> false, Integer.MAX_VALUE);
    public static final StopRule AT_FIRST_FAILURE = new StopRule(result -> result.verdict() != Verdict.AC, 1);

    public static StopRule afterTimeouts(int most) {
        return new StopRule(result -> result.verdict() == Verdict.TLE, most);
    }
}
