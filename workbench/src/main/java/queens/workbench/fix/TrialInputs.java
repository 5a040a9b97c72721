package queens.workbench.fix;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.ProblemInput;
import queens.problem.QuickAnswers;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;

/** The inputs that edits are tried on: a few quick ones to filter them, and many to confirm one. */
final class TrialInputs {
    private static final int QUICK_CASES = 7;
    private static final int FRESH_INPUTS = 48;
    private static final int PATIENCE = 4;

    private static final Duration LEAST_PATIENCE = Duration.ofMillis(60);

    final List<EditFilter.Case> quick = new ArrayList<>();
    final EditFilter.Case failing;

    /** The counterexample, the suite, and fresh inputs of every size. */
    final List<TestCase> confirming = new ArrayList<>();

    final int suiteSize;

    private final FixSearch.Task task;
    private final Comparison comparison;

    TrialInputs(FixSearch.Task task) throws IOException {
        this.task = task;
        this.comparison = task.problem().comparison();
        this.suiteSize = task.suite().size();
        TestCase counterexample = solved(task.counterexample());
        this.failing = quickCase(
                counterexample,
                task.timeAtSize()
                        .apply(task.counterexample().size())
                        .multipliedBy(PATIENCE)
                        .plus(LEAST_PATIENCE));
        confirming.add(counterexample);
        confirming.addAll(task.suite());
        Set<ProblemInput> seen = new HashSet<>(Set.of(task.counterexample()));
        List<Map.Entry<Integer, TestCase>> bySize = new ArrayList<>();
        Random seeds = new Random(task.seed() + 1);
        int step = 1 + task.bound() / 16;
        QuickAnswers answers = new QuickAnswers(task.problem(), task.limits());
        for (int size = 1 + (task.bound() - 1) % step; size <= task.bound() && !answers.isBeyond(size); size += step) {
            for (ProblemInput input : task.problem()
                    .requireInputs()
                    .draw(size, FRESH_INPUTS * step / task.bound() + 9, seeds)
                    .filter(seen::add)
                    .toList()) {
                for (Content answer : answers.of(input).stream().toList()) {
                    bySize.add(Map.entry(size, new TestCase("fresh", false, input.content(), answer)));
                }
            }
        }
        bySize.sort(Map.Entry.comparingByKey());
        Map<String, Map.Entry<Integer, TestCase>> byAnswer = new LinkedHashMap<>();
        for (Map.Entry<Integer, TestCase> test : bySize) {
            byAnswer.putIfAbsent(test.getValue().answer().testText(), test);
        }
        // Inputs with different answers tell the most, so they are never the ones to be left out.
        Set<TestCase> telling =
                byAnswer.values().stream().map(Map.Entry::getValue).collect(Collectors.toSet());
        bySize.stream()
                .map(Map.Entry::getValue)
                .sorted(Comparator.comparing(test -> !telling.contains(test)))
                .limit(FRESH_INPUTS)
                .forEach(confirming::add);
        List<Map.Entry<Integer, TestCase>> cases =
                new ArrayList<>(byAnswer.values().stream().limit(QUICK_CASES).toList());
        cases.add(Map.entry(task.counterexample().size(), counterexample));
        cases.sort(Map.Entry.<Integer, TestCase>comparingByKey()
                .thenComparing(test -> !test.getValue().equals(counterexample)));
        // Most edits end at the first case. So it is small, and its answer is not that of the most trivial input.
        String trivial =
                bySize.isEmpty() ? "" : bySize.get(0).getValue().answer().testText();
        int first = 0;
        while (first + 1 < cases.size()
                && cases.get(first).getValue().answer().testText().equals(trivial)) {
            first++;
        }
        cases.add(0, cases.remove(first));
        // Many edits loop for ever, so there each is stopped soon. The few that pass it have the problem's own time.
        Duration soon = task.timeAtSize()
                .apply(cases.get(0).getKey())
                .multipliedBy(PATIENCE)
                .plus(LEAST_PATIENCE);
        cases.forEach(test -> quick.add(quickCase(
                test.getValue(),
                quick.isEmpty()
                        ? Collections.min(List.of(soon, task.limits().time().dividedBy(4)))
                        : task.limits().time())));
    }

    private TestCase solved(ProblemInput input) throws IOException {
        return new TestCase("fresh", false, input.content(), task.problem().answer(input));
    }

    private EditFilter.Case quickCase(TestCase test, Duration patience) {
        return new EditFilter.Case(
                test.input(),
                new Limits(
                        Collections.min(List.of(patience, task.limits().time().multipliedBy(2))),
                        Math.min(128, task.limits().memoryMib())),
                output -> comparison
                                .compare(test.input().read(), test.answer().read(), output)
                                .verdict()
                        == Verdict.AC);
    }
}
