package queens.workbench.check;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.Finding;
import queens.workbench.score.Score;

/**
 * A judgement and what can be said about it.
 *
 * @param confined whether the program ran in the sandbox
 * @param exactScore the percentage of the points that it earned, not rounded; empty if the judge failed
 * @param forgiven what lenient judging let pass, what a contest judge would say, and any penalty; empty otherwise
 * @param findings what is wrong at which line. A finding on a sample may follow one on a secret test, to stand in for it
 */
public record Assessment(
        Judgement judgement,
        Optional<Explanation> explanation,
        boolean confined,
        Optional<BigDecimal> exactScore,
        Message forgiven,
        List<Finding> findings) {
    /** A judgement with nothing said about it, and no score. */
    public static Assessment bare(Judgement judgement, boolean confined) {
        return new Assessment(judgement, Optional.empty(), confined, Optional.empty(), Messages.NONE, List.of());
    }

    /** The percentage to two decimals. */
    public Optional<BigDecimal> score() {
        return exactScore.map(Score::rounded);
    }

    /** The same marks, with something else to show. */
    public Assessment with(Judgement shown, Optional<Explanation> why, List<Finding> found) {
        return new Assessment(shown, why, confined, exactScore, forgiven, found);
    }

    /** Marks this as a lenient judgement. The penalty never leaves a program below its strict score. */
    Assessment forgiving(Message what, Verdict strictVerdict, BigDecimal strictScore, BigDecimal penalty) {
        if (judgement.build().verdict() == Verdict.JE) {
            return bare(judgement, confined);
        }
        if (Messages.isNone(what)) {
            return this;
        }
        Optional<BigDecimal> kept =
                exactScore.map(full -> Score.less(full, penalty).max(strictScore));
        Message note = Messages.clauses(List.of(
                Message.of(
                        "lenient.forgiven",
                        what,
                        strictVerdict,
                        Score.rounded(strictScore).toPlainString()),
                kept.map(Score::rounded).equals(score())
                        ? Messages.NONE
                        : Message.of(
                                "lenient.penalty",
                                penalty.toPlainString(),
                                Score.rounded(kept.orElseThrow()).toPlainString())));
        return new Assessment(judgement, explanation, confined, kept, note, findings);
    }

    /** One line on the whole submission: why it failed, and what was chosen on its behalf. */
    public Message summary() {
        return judgement.results().stream()
                .filter(result -> result.verdict() == judgement.verdict())
                .findFirst()
                .map(this::summary)
                .orElseGet(() -> withNotes(List.of(judgement.build().why())));
    }

    /** The same for one test. */
    public Message summary(TestResult result) {
        return withNotes(List.of(
                result.why(),
                explanation
                        .filter(any -> result.verdict() != Verdict.AC)
                        .map(Explanation::full)
                        .orElse(Messages.NONE),
                findings.stream()
                        .findFirst()
                        .filter(any -> result.verdict() == judgement.verdict())
                        .map(Finding::text)
                        .orElse(Messages.NONE)));
    }

    /** What to group this submission under: its explanation's kind, else its verdict's meaning. */
    public Message kind() {
        if (judgement.verdict() == Verdict.CE && judgement.build().language().isEmpty()) {
            return Message.of("check.no-program");
        }
        return explanation
                .map(Explanation::kind)
                .or(() -> findings.stream()
                        .findFirst()
                        .filter(any -> judgement.verdict() != Verdict.AC)
                        .map(Finding::kind))
                .orElse(
                        judgement.verdict() == Verdict.WA
                                ? Message.of("check.cause-unknown")
                                : judgement.verdict().message());
    }

    private Message withNotes(List<Message> parts) {
        List<Message> all = new ArrayList<>(parts);
        all.add(forgiven);
        all.addAll(judgement.build().notes());
        all.add(confined ? Messages.NONE : Message.of("check.not-confined"));
        return Messages.clauses(all);
    }
}
