package queens.workbench.explain;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.Mistakes;
import queens.problem.ProblemInput;
import queens.support.Message;

/** Explanations from which inputs a program fails on. */
final class FailedInputs {
    private FailedInputs() {}

    /** It runs out of time on just the tests on which a known mistake would. */
    static Optional<Explanation> knownSlowness(Evidence evidence) {
        return evidence.tests().problem.mistakes().map(Mistakes::wrongPrograms).orElse(List.of()).stream()
                .filter(mistake -> evidence.results().stream()
                        .allMatch(result -> result.verdict()
                                == (mistake.isTooSlowOn(evidence.input(result)) ? Verdict.TLE : Verdict.AC)))
                .findFirst()
                .flatMap(mistake -> Explanation.of(
                                mistake.description(), Message.of("explain.slow-mistake", mistake.description()))
                        .map(found -> found.fitting(List.of(mistake.name()))));
    }

    static Optional<Explanation> tooSlow(Evidence evidence) {
        int from = sizes(evidence, evidence.failed()).getMin();
        boolean holds = evidence.ranEveryTestBelow(from)
                && evidence.having(Verdict.TLE).size() == evidence.failed().size()
                && from > sizes(evidence, evidence.results()).getMin();
        return holds
                ? Explanation.of(
                        Message.of("explain.slow.kind"),
                        Message.of("explain.slow", from),
                        Message.of("explain.slow.discreet"))
                : Optional.empty();
    }

    static Optional<Explanation> largestOnly(Evidence evidence) {
        IntSummaryStatistics all = sizes(evidence, evidence.results());
        boolean holds = evidence.ranEveryTest()
                && evidence.reachesBound()
                && sizes(evidence, evidence.failed()).getMin() == all.getMax()
                && all.getMax() > all.getMin();
        return holds
                ? Explanation.of(
                        Message.of("explain.largest.kind"),
                        Message.of("explain.largest", all.getMax()),
                        Message.of("explain.largest.discreet"))
                : Optional.empty();
    }

    /** It must have passed an open board that is as large as one that it fails. */
    static Optional<Explanation> blockedOnly(Evidence evidence) {
        int from = sizes(evidence, evidence.failed()).getMin();
        boolean holds = evidence.ranEveryTest()
                && evidence.failed().stream().map(evidence::input).allMatch(input -> input.obstacles() > 0)
                && evidence.results().stream()
                        .map(evidence::input)
                        .anyMatch(input -> input.obstacles() == 0 && input.size() >= from);
        return holds
                ? Explanation.of(Message.of("explain.blocked.kind"), Message.of("explain.blocked"))
                : Optional.empty();
    }

    private static IntSummaryStatistics sizes(Evidence evidence, List<TestResult> results) {
        return results.stream()
                .map(evidence::input)
                .mapToInt(ProblemInput::size)
                .summaryStatistics();
    }
}
