package queens.workbench.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.support.Message;
import queens.workbench.score.Score;

/**
 * What the teacher and the penalties make of a program's score.
 *
 * @param adjusted empty if the score stands as the tests gave it
 */
record Mark(Optional<BigDecimal> adjusted, List<Message> penalties) {
    /**
     * A score that the teacher set is final, so no penalty is taken off it.
     *
     * @param earned after any penalty for leniency, where {@code full} is before it
     * @param latePenalty 0 for work that was on time
     */
    static Mark of(
            Optional<BigDecimal> set,
            Optional<BigDecimal> earned,
            Optional<BigDecimal> full,
            Optional<BigDecimal> lenientPenalty,
            BigDecimal latePenalty) {
        if (set.isPresent() || earned.isEmpty()) {
            return new Mark(set, List.of());
        }
        List<Message> penalties = new ArrayList<>();
        BigDecimal score = earned.get();
        if (score.compareTo(full.orElseThrow()) != 0) {
            penalties.add(Message.of(
                    "grade.lenient-penalty",
                    lenientPenalty.orElseThrow().toPlainString(),
                    Score.rounded(full.orElseThrow()).toPlainString()));
        }
        if (latePenalty.signum() > 0) {
            penalties.add(Message.of(
                    "grade.late-penalty",
                    latePenalty.toPlainString(),
                    Score.rounded(score).toPlainString()));
            score = Score.less(score, latePenalty);
        }
        return new Mark(penalties.isEmpty() ? Optional.empty() : Optional.of(score), penalties);
    }
}
