package queens.workbench.score;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Applies the subtasks' rules and dependencies to one judgement. */
final class SubtaskScorer {
    private final Judgement judgement;
    private final BigDecimal total;
    private final Map<String, TestResult> results = new HashMap<>();
    private final Map<String, Subtask> byName = new HashMap<>();

    SubtaskScorer(Judgement judgement, List<Subtask> subtasks, BigDecimal total) {
        this.judgement = judgement;
        this.total = total;
        judgement.results().forEach(result -> results.put(result.test(), result));
        subtasks.forEach(subtask -> byName.putIfAbsent(subtask.name(), subtask));
    }

    static BigDecimal credit(TestResult result) {
        return result.credit() > 0 ? BigDecimal.valueOf(Math.min(1, result.credit())) : BigDecimal.ZERO;
    }

    /** Not rounded, so that three thirds add up. */
    BigDecimal points(Subtask subtask) {
        return unmetRequirement(subtask).isPresent()
                ? BigDecimal.ZERO
                : subtask.points().multiply(share(subtask)).subtract(penalty(subtask));
    }

    private BigDecimal penalty(Subtask subtask) {
        boolean applies = subtask.penalty().signum() > 0
                && byName.values().stream()
                        .allMatch(each -> isPassed(each) != each.name().equals(subtask.name()));
        return applies ? Score.share(subtask.penalty(), total) : BigDecimal.ZERO;
    }

    private boolean isPassed(Subtask subtask) {
        return passed(subtask) == subtask.tests().size();
    }

    SubtaskScore score(Subtask subtask) {
        return new SubtaskScore(
                subtask.name(),
                Score.rounded(points(subtask)),
                Score.rounded(subtask.points()),
                passed(subtask),
                subtask.tests().size(),
                whyLost(subtask));
    }

    /** The part of its points that its own tests earn, from 0 to 1. */
    private BigDecimal share(Subtask subtask) {
        if (subtask.tests().isEmpty()) {
            // An accepted program must reach the total, and no other should get points for nothing.
            return judgement.verdict() == Verdict.AC ? BigDecimal.ONE : BigDecimal.ZERO;
        }
        Stream<BigDecimal> credits = subtask.tests().keySet().stream().map(this::creditOn);
        return switch (subtask.rule()) {
            case MIN -> credits.reduce(BigDecimal.ONE, BigDecimal::min);
            case MAX -> credits.reduce(BigDecimal.ZERO, BigDecimal::max);
            case SUM -> weightedMean(subtask.tests());
        };
    }

    private BigDecimal weightedMean(Map<String, BigDecimal> weights) {
        boolean weighted = weights.values().stream().anyMatch(weight -> weight.signum() > 0);
        BigDecimal earned = BigDecimal.ZERO;
        BigDecimal all = BigDecimal.ZERO;
        for (Map.Entry<String, BigDecimal> test : weights.entrySet()) {
            BigDecimal weight = weighted ? test.getValue().max(BigDecimal.ZERO) : BigDecimal.ONE;
            earned = earned.add(weight.multiply(creditOn(test.getKey())));
            all = all.add(weight);
        }
        return earned.divide(all, MathContext.DECIMAL128);
    }

    private BigDecimal creditOn(String test) {
        TestResult result = results.get(test);
        return result == null ? BigDecimal.ZERO : credit(result);
    }

    private int passed(Subtask subtask) {
        return (int) subtask.tests().keySet().stream()
                .map(results::get)
                .filter(result -> result != null && result.verdict() == Verdict.AC)
                .count();
    }

    /** The nearest subtask that this one needs, directly or through others, and that did not pass in full. */
    private Optional<Subtask> unmetRequirement(Subtask subtask) {
        Set<String> seen = new HashSet<>(Set.of(subtask.name()));
        Deque<String> waiting = new ArrayDeque<>(subtask.requires());
        while (!waiting.isEmpty()) {
            Subtask required = byName.get(waiting.remove());
            if (required != null && seen.add(required.name())) {
                if (!isPassed(required)) {
                    return Optional.of(required);
                }
                waiting.addAll(required.requires());
            }
        }
        return Optional.empty();
    }

    private Message whyLost(Subtask subtask) {
        if (judgement.build().verdict() != Verdict.AC) {
            return judgement.build().verdict().message();
        }
        List<Message> causes = new ArrayList<>();
        if (share(subtask).compareTo(BigDecimal.ONE) < 0) {
            causes.add(ownFault(subtask));
        }
        unmetRequirement(subtask)
                .ifPresent(required -> causes.add(Message.of("score.requires", Excerpt.name(required.name()))));
        return causes.isEmpty() ? Messages.NONE : Messages.clauses(causes);
    }

    private Message ownFault(Subtask subtask) {
        Optional<TestResult> worst = judgement.results().stream()
                .filter(result -> subtask.tests().containsKey(result.test()) && result.credit() < 1)
                .min(Comparator.comparing(SubtaskScorer::credit));
        if (worst.isEmpty()) {
            long skipped = subtask.tests().keySet().stream()
                    .filter(test -> !results.containsKey(test))
                    .count();
            return skipped == 0 ? Message.of("score.no-tests") : Message.of("score.not-run", skipped);
        }
        TestResult result = worst.get();
        String test = Excerpt.name(result.test());
        return result.credit() > 0
                ? Message.of("score.partial", test, Score.rounded(credit(result).movePointRight(2)))
                : Message.of("score.failed", result.verdict().message(), test);
    }
}
