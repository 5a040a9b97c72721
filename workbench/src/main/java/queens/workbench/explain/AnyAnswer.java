package queens.workbench.explain;

import java.util.List;
import java.util.Optional;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Mismatch;
import queens.checker.compare.NearMiss;
import queens.checker.compare.Slip;
import queens.support.Message;

/** Explanations that hold whatever an answer looks like, and however many are right. */
final class AnyAnswer {
    private AnyAnswer() {}

    static Optional<Explanation> nothingPrinted(Evidence evidence) {
        List<TestResult> wrong = evidence.having(Verdict.WA);
        if (wrong.isEmpty() || wrong.stream().anyMatch(result -> result.actual().tokens() > 0)) {
            return Optional.empty();
        }
        Message kind = Message.of("explain.nothing.kind");
        if (evidence.results().stream().anyMatch(result -> result.actual().tokens() > 0)) {
            return Explanation.of(kind, Message.of("explain.any.nothing-sometimes"));
        }
        return Explanation.of(
                kind,
                wrong.stream().noneMatch(result -> result.errors().isBlank())
                        ? Message.of("explain.only-stderr")
                        : Message.of("explain.any.nothing"));
    }

    /** Outputs that were cut may differ in what is not kept of them. */
    static Optional<Explanation> constant(Evidence evidence) {
        return evidence.results().stream()
                        .anyMatch(result -> result.actual().start().endsWith("..."))
                ? Optional.empty()
                : OutputPatterns.constant(evidence);
    }

    /** Every wrong answer differs only in letter case, or only in its decimals. */
    static Optional<Explanation> slip(Evidence evidence) {
        List<Optional<Slip.Kind>> kinds = evidence.having(Verdict.WA).stream()
                .map(result -> result.mismatch().flatMap(Mismatch::slip).map(Slip::kind))
                .distinct()
                .toList();
        if (kinds.size() != 1) {
            return Optional.empty();
        }
        return kinds.get(0).flatMap(kind -> switch (kind) {
            case LETTER_CASE -> Explanation.of(Message.of("explain.case.kind"), Message.of("explain.case"));
            case DECIMALS -> Explanation.of(Message.of("explain.decimals.kind"), Message.of("explain.decimals"));
        });
    }

    static Optional<Explanation> extraOutput(Evidence evidence) {
        Message extra = Message.of("explain.extra.kind");
        if (evidence.allWrongAre(NearMiss.PROMPT)) {
            return Explanation.of(Message.of("explain.prompt.kind"), Message.of("explain.any.prompt"));
        }
        if (evidence.allWrongAre(NearMiss.PROMPT, NearMiss.EXTRA_BEFORE)) {
            return Explanation.of(extra, Message.of("explain.any.extra-before"));
        }
        if (evidence.allWrongAre(NearMiss.EXTRA_AFTER)) {
            return Explanation.of(extra, Message.of("explain.any.extra-after"));
        }
        return evidence.allWrongAre(NearMiss.PROMPT, NearMiss.EXTRA_BEFORE, NearMiss.EXTRA_AFTER, NearMiss.EXTRA_AROUND)
                ? Explanation.of(extra, Message.of("explain.any.extra-around"))
                : Optional.empty();
    }
}
