package queens.workbench.explain;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import queens.checker.Stall;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.support.Message;
import queens.workbench.Exam;

/** Explanations for a program that a limit had to stop, from what it was seen to be doing and on which inputs. */
final class NeverEnds {
    /** Even trying every way to fill a board of this size takes no time. */
    private static final int TINY = 3;

    private NeverEnds() {}

    static Optional<Explanation> sleeps(Evidence evidence) {
        return evidence.judgement()
                .firstFailure()
                .filter(result -> result.stall() == Stall.ASLEEP)
                .flatMap(result -> Explanation.of(Message.of("explain.asleep.kind"), Message.of("explain.asleep")));
    }

    static Optional<Explanation> readsPastTheEnd(Evidence evidence) {
        if (evidence.failed().stream().noneMatch(result -> result.stall() == Stall.READING_PAST_THE_END)) {
            return Optional.empty();
        }
        Message hint = switch (evidence.build().languageId()) {
            case "c", "cpp" -> Message.of("explain.past-end.c");
            case "java", "kotlin" -> Message.of("explain.past-end.java");
            case "python", "pypy" -> Message.of("explain.past-end.python");
            default -> Message.of("explain.past-end.other");
        };
        Message reads = Message.of("explain.past-end", hint);
        return Explanation.of(
                Message.of("explain.past-end.kind"),
                tinySize(evidence)
                        .map(size -> Message.of("explain.endless.because", size, reads))
                        .orElse(reads),
                reads);
    }

    static Optional<Explanation> onTheSmallestInput(Evidence evidence) {
        Optional<Integer> tiny = tinySize(evidence);
        if (tiny.isPresent()) {
            return Explanation.of(
                    Message.of("explain.endless.kind"),
                    Message.of("explain.endless", tiny.get()),
                    Message.of("explain.endless.discreet"));
        }
        // A short input can still ask for much work, so this says less.
        List<TestResult> late = evidence.having(Verdict.TLE);
        return evidence.tests()
                .exam
                .filter(exam ->
                        late.size() > 1 && late.size() == evidence.results().size())
                .map(Exam::smallestTest)
                .filter(smallest ->
                        late.stream().anyMatch(result -> result.test().equals(smallest.name())))
                .flatMap(smallest ->
                        Explanation.of(Message.of("explain.endless.kind"), Message.of("explain.endless.discreet")));
    }

    /** The size of the smallest boards that were run, if it is tiny and the program ran out of time on them all. */
    private static Optional<Integer> tinySize(Evidence evidence) {
        return evidence.results().stream()
                .map(result -> evidence.input(result).size())
                .min(Comparator.naturalOrder())
                .filter(size -> evidence.tests().problem.boards().isPresent() && size > 0 && size <= TINY)
                .filter(size -> evidence.results().stream()
                        .allMatch(result -> evidence.input(result).size() > size || result.verdict() == Verdict.TLE));
    }
}
