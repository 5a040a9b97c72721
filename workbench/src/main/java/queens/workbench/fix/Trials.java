package queens.workbench.fix;

import java.util.ArrayList;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.Comparator;
import queens.checker.compare.Comparison;
import java.time.Duration;
import java.util.HashSet;
import java.io.IOException;
import queens.suite.Limits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import queens.problem.ProblemInput;
import java.util.Random;
import java.util.Set;
import queens.suite.TestCase;
import queens.checker.Verdict;

/** The inputs that edits are tried on: a few quick ones to screen them, and many to confirm one. */
final class Trials {
private static final int SCREENING_CASES = 7;
private static final int FRESH_INPUTS = 48;
private static final int PATIENCE = 8;
private static final Duration LEAST_PATIENCE = Duration.ofMillis(40);

final List<Screen.Case> screening = new ArrayList<>();
final Screen.Case failing;

/** The counterexample, the suite, and fresh inputs of every size. */
final List<TestCase> confirming = new ArrayList<>();

final int suiteSize;

private final FixSearch.Task task;
private final Comparison comparison;

Trials(FixSearch.Task task) throws IOException {
this.task = task;
this.comparison = task.problem().comparison();
this.suiteSize = task.suite().size();
TestCase counterexample = solved(task.counterexample());
this.failing = screen(counterexample, task.counterexample().size());
confirming.add(counterexample);
confirming.addAll(task.suite());
Set<ProblemInput> seen = new HashSet<>(Set.of(task.counterexample()));
List<Map.Entry<Integer, TestCase>> bySize = new ArrayList<>();
Random seeds = new Random(task.seed() + 1);
int step = 1 + task.bound() / 16;
for (int size = task.bound(); size > 0; size -= step) {
for (ProblemInput input : task.problem().inputs().draw(size, FRESH_INPUTS * step / task.bound() + 9, seeds).filter(seen::add).toList()) {
bySize.add(Map.entry(size, solved(input)));
}
}
bySize.sort(Map.Entry.comparingByKey());
Map<String, Map.Entry<Integer, TestCase>> byAnswer = new LinkedHashMap<>();
for (Map.Entry<Integer, TestCase> test : bySize) {
byAnswer.putIfAbsent(test.getValue().answer().text(), test);
}
// Inputs with different answers tell the most, so they are never the ones to be left out.
Set<TestCase> telling = byAnswer.values().stream().map(Map.Entry::getValue).collect(Collectors.toSet());
bySize.stream().map(Map.Entry::getValue).sorted(Comparator.comparing(test -> !telling.contains(test))).limit(FRESH_INPUTS).forEach(confirming::add);
byAnswer.values().stream().limit(SCREENING_CASES).forEach(test -> screening.add(screen(test.getValue(), test.getKey())));
// Most edits fail the first case, so it should be quick, and not one whose answer any broken program gives.
boolean isQuick = task.counterexample().size() <= byAnswer.values().stream().limit(SCREENING_CASES).mapToInt(Map.Entry::getKey).max().orElse(Integer.MAX_VALUE);
if (screening.size() > 2) {
Collections.swap(screening, 0, 2);
}
screening.add(isQuick && !counterexample.answer().text().strip().equals("0") ? 0 : Math.min(screening.size(), isQuick ? 1 : SCREENING_CASES), failing);
}

private TestCase solved(ProblemInput input) throws IOException {
return new TestCase("fresh", false, input.content(), task.problem().answer(input));
}

/** Many edits loop for ever, so each is stopped at a few times what the program itself needs at that size. */
private Screen.Case screen(TestCase test, int size) {
Duration usual = task.timeAtSize().apply(size).multipliedBy(PATIENCE);
Duration patience = Collections.min(List.of(Collections.max(List.of(usual, LEAST_PATIENCE)), task.limits().time().multipliedBy(2)));
return new Screen.Case(test.input(), new Limits(patience, Math.min(128, task.limits().memoryMib())),
output -> comparison.compare(test.input().read(), test.answer().read(), output).verdict() == Verdict.AC);
}
}
