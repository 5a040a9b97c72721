package queens.workbench.score;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.InvalidValueException;
import queens.support.text.Excerpt;

/**
 * What a program earned. The points have at most two decimals, and no trailing zeros.
 *
 * @param exactPercent not rounded, since a mark is rounded once, at the end
 * @param total the subtasks' points together; 100 if there are none
 * @param complete false if judging stopped at a failure. The tests after it earn nothing, so the program may deserve more
 */
public record Score(
        BigDecimal exactPercent, BigDecimal points, BigDecimal total, List<SubtaskScore> subtasks, boolean complete) {
    public static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** Empty if the judge failed, which is not a 0. Where no subtask has points, every test weighs the same. */
    public static Optional<Score> of(Judgement judgement, List<Subtask> subtasks) {
        if (judgement.verdict() == Verdict.JE) {
            return Optional.empty();
        }
        BigDecimal total = subtasks.stream().map(Subtask::points).reduce(BigDecimal.ZERO, BigDecimal::add);
        SubtaskScorer scorer = new SubtaskScorer(judgement, subtasks, total);
        BigDecimal points;
        if (total.signum() > 0) {
            points = subtasks.stream().map(scorer::points).reduce(BigDecimal.ZERO, BigDecimal::add);
        } else {
            total = HUNDRED;
            points = judgement.results().stream()
                    .map(SubtaskScorer::credit)
                    .reduce(BigDecimal.ZERO, BigDecimal::add)
                    .multiply(HUNDRED)
                    .divide(BigDecimal.valueOf(Math.max(1, judgement.total())), MathContext.DECIMAL128);
        }
        return Optional.of(new Score(
                percentOf(points, total),
                rounded(points),
                rounded(total),
                subtasks.stream().map(scorer::score).toList(),
                judgement.build().verdict() != Verdict.AC || judgement.results().size() >= judgement.total()));
    }

    /** To two decimals. */
    public BigDecimal percent() {
        return rounded(exactPercent);
    }

    /** The share of its points that a test earned, from 0 to 1; empty if the judge failed on it. */
    public static Optional<BigDecimal> creditOf(TestResult result) {
        return result.verdict() == Verdict.JE
                ? Optional.empty()
                : Optional.of(SubtaskScorer.credit(result)
                        .setScale(6, RoundingMode.HALF_UP)
                        .stripTrailingZeros());
    }

    /** Such as "Score: 15 of 50 points (30%)". */
    public Message summary() {
        Message score = total.compareTo(HUNDRED) == 0
                ? Message.of("score.points", points, total)
                : Message.of("score.points-and-percent", points, total, percent());
        return complete ? score : Message.of("score.incomplete", score);
    }

    /** Such as "small 30/30; large 0/70", for a report that has one field for all subtasks. */
    public String bySubtask() {
        return subtasks.stream()
                .map(subtask -> Excerpt.name(subtask.name()) + " " + subtask.fraction())
                .collect(Collectors.joining("; "));
    }

    public static void requirePercent(BigDecimal penalty) {
        if (penalty.signum() < 0 || penalty.compareTo(HUNDRED) > 0) {
            throw new InvalidValueException(Message.of("score.not-a-percentage", penalty.toPlainString()));
        }
    }

    /** A score less a percentage of itself, not rounded. */
    public static BigDecimal less(BigDecimal score, BigDecimal percent) {
        return share(HUNDRED.subtract(percent), score);
    }

    public static BigDecimal share(BigDecimal percent, BigDecimal whole) {
        return percent.multiply(whole).movePointLeft(2);
    }

    /** The points that a percentage of {@code worth} comes to, rounded for a report or a gradebook. */
    public static BigDecimal pointsFor(BigDecimal percent, BigDecimal worth) {
        return rounded(share(percent, worth));
    }

    public static BigDecimal percentOf(BigDecimal part, BigDecimal whole) {
        return part.multiply(HUNDRED).divide(whole, MathContext.DECIMAL128);
    }

    public static BigDecimal rounded(BigDecimal exact) {
        // A third is stored a little short, which must not tip an exact half the wrong way.
        BigDecimal number = exact.round(MathContext.DECIMAL64)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return number.setScale(Math.max(0, number.scale()), RoundingMode.UNNECESSARY);
    }
}
