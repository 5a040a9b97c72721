package queens.workbench.fix;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.Answers;
import queens.problem.ProblemInput;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.tasks.Parallel;

/** The inputs that edits are tried on: a few quick ones to filter them, and many to confirm one. */
final class TrialInputs {
    private static final int QUICK_CASES = 7;
    private static final int FRESH_INPUTS = 48;
    private static final int PATIENCE = 4;
    private static final int EVERY_SIZE_UP_TO = 8;
    private static final int DRAWN_FOR_A_SOLVER = 15;
    private static final int DRAWN_FOR_A_SOLUTION = 40;
    private static final int ALWAYS_JUDGED = 24;

    private static final Duration LEAST_PATIENCE = Duration.ofMillis(60);

    final List<EditFilter.Case> quick = new ArrayList<>();
    final EditFilter.Case failing;

    /** The counterexample and the suite, or the largest fresh inputs where that is short. A fix is judged on each. */
    final List<TestCase> judged = new ArrayList<>();

    /** The other fresh inputs, the smallest first. It is enough that a fix passes these in a filter. */
    final List<TestCase> screened = new ArrayList<>();

    final int suiteSize;

    private final FixSearch.Task task;
    private final Comparison comparison;

    TrialInputs(FixSearch.Task task, int jobs) throws IOException {
        this.task = task;
        this.comparison = task.problem().comparison();
        this.suiteSize = task.suite().size();
        TestCase counterexample = fresh(task.counterexample(), task.answer());
        this.failing = quickCase(
                counterexample,
                task.timeAtSize()
                        .apply(task.counterexample().size())
                        .multipliedBy(PATIENCE)
                        .plus(LEAST_PATIENCE));
        judged.add(counterexample);
        judged.addAll(task.suite());
        List<Map.Entry<Integer, TestCase>> bySize = draw(jobs);
        Map<String, Map.Entry<Integer, TestCase>> byAnswer = new LinkedHashMap<>();
        for (Map.Entry<Integer, TestCase> test : bySize) {
            byAnswer.putIfAbsent(test.getValue().answer().testText(), test);
        }
        // Inputs with different answers tell the most, so they are never the ones to be left out.
        Set<TestCase> telling =
                byAnswer.values().stream().map(Map.Entry::getValue).collect(Collectors.toSet());
        bySize.stream()
                .sorted(Comparator.comparing(test -> !telling.contains(test.getValue())))
                .limit(FRESH_INPUTS)
                .sorted(Map.Entry.comparingByKey())
                .forEach(test -> screened.add(test.getValue()));
        while (judged.size() < ALWAYS_JUDGED && !screened.isEmpty()) {
            judged.add(1, screened.remove(screened.size() - 1));
        }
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

    /** Each of the {@link #screened} inputs, for a filter. */
    List<EditFilter.Case> screening() {
        return screened.stream()
                .map(test -> quickCase(test, task.limits().time()))
                .toList();
    }

    /** Each small size, and then ever fewer up to the bound. */
    private static List<Integer> sizes(int bound) {
        return IntStream.concat(
                        IntStream.iterate(
                                1, size -> size < bound, size -> size < EVERY_SIZE_UP_TO ? size + 1 : size * 3 / 2),
                        IntStream.of(bound))
                .boxed()
                .toList();
    }

    /**
     * Fresh inputs with their sizes, the smallest first. A built-in solver costs nothing, so there are many to choose from.
     * A setter's programs are asked only for those that will be used, and most of them are small.
     */
    private List<Map.Entry<Integer, TestCase>> draw(int jobs) throws IOException {
        List<Integer> sizes = sizes(task.bound());
        double weights = sizes.stream().mapToDouble(size -> 1 / Math.sqrt(size)).sum();
        boolean builtIn = task.problem().answers().filter(Answers::areCertain).isPresent();
        Map<ProblemInput, Map.Entry<Integer, TestCase>> drawn = new LinkedHashMap<>();
        Parallel.map(
                        sizes,
                        jobs,
                        size -> draw(
                                size,
                                builtIn
                                        ? DRAWN_FOR_A_SOLVER
                                        : (int) Math.ceil(DRAWN_FOR_A_SOLUTION / Math.sqrt(size) / weights)),
                        done -> {})
                .forEach(some -> some.forEach(drawn::putIfAbsent));
        drawn.remove(task.counterexample());
        return List.copyOf(drawn.values());
    }

    private Map<ProblemInput, Map.Entry<Integer, TestCase>> draw(int size, int count) throws IOException {
        Map<ProblemInput, Map.Entry<Integer, TestCase>> drawn = new LinkedHashMap<>();
        Iterator<ProblemInput> inputs = task.problem()
                .requireInputs()
                .draw(size, count, new Random(task.seed() + size))
                .iterator();
        while (!task.answers().isBeyond(size) && inputs.hasNext()) {
            ProblemInput input = inputs.next();
            task.answers().of(input).ifPresent(answer -> drawn.put(input, Map.entry(size, fresh(input, answer))));
        }
        return drawn;
    }

    private static TestCase fresh(ProblemInput input, Content answer) {
        return new TestCase("fresh", false, input.content(), answer);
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
