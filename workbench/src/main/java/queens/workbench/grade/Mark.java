package queens.workbench.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.support.Message;
import queens.workbench.grade.lab.LatePolicy;
import queens.workbench.score.Score;

/**
 * What the teacher and the penalties make of a program's score.
 *
 * @param earned the percentage after the penalties; empty if the judge failed
 * @param set the teacher's percentage, which is final, so that no penalty is taken off it
 */
record Mark(
        Optional<BigDecimal> earned, Optional<BigDecimal> set, LatePolicy.Lateness lateness, List<Message> penalties) {
    /** {@code forgiven} is the score after any penalty for leniency, where {@code full} is before it. */
    static Mark of(
            Optional<BigDecimal> set,
            Optional<BigDecimal> forgiven,
            Optional<BigDecimal> full,
            Optional<BigDecimal> lenientPenalty,
            LatePolicy.Lateness lateness) {
        List<Message> penalties = new ArrayList<>();
        if (set.isEmpty() && forgiven.isPresent()) {
            if (forgiven.get().compareTo(full.orElseThrow()) != 0) {
                penalties.add(Message.of(
                        "grade.lenient-penalty",
                        lenientPenalty.orElseThrow().toPlainString(),
                        Score.rounded(full.orElseThrow()).toPlainString()));
            }
            if (lateness.penalty().signum() > 0 && forgiven.get().signum() > 0) {
                String off = lateness.penalty().toPlainString();
                String before = Score.rounded(forgiven.get()).toPlainString();
                penalties.add(
                        lateness.days() == 0
                                ? Message.of("grade.late-penalty", off, before)
                                : Message.of("grade.days-late-penalty", off, before, lateness.days()));
            }
        }
        return new Mark(forgiven.map(score -> Score.less(score, lateness.penalty())), set, lateness, penalties);
    }

    Optional<BigDecimal> percent() {
        return set.or(() -> earned);
    }

    /** Empty if the score stands as the tests gave it. */
    Optional<BigDecimal> adjusted() {
        return set.isEmpty() && penalties.isEmpty() ? Optional.empty() : percent();
    }
}
