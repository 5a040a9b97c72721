package queens.workbench.generate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemDefinition;

/** Chooses one group's tests from a pool: the smallest, the largest, the slowest, and then those that catch the most. */
final class TestSelection {
    /** Times vary from run to run, so an input counts as slow only well above this. */
    private static final Duration NOTICEABLE = Duration.ofMillis(100);

    private static final int NAMED = 3;

    private final Judge judge;
    private final ProblemDefinition problem;
    private final List<Candidate> pool;
    private final Map<Candidate, String> chosen = new LinkedHashMap<>();
    /** What each candidate is known to catch, of what the first few tests let through. */
    private final Map<Candidate, Map<String, Integer>> catches = new LinkedHashMap<>();

    private final Set<String> caught = new HashSet<>();
    private final Set<String> built = new HashSet<>();

    TestSelection(Judge judge, ProblemDefinition problem, List<Candidate> pool) {
        this.judge = judge;
        this.problem = problem;
        this.pool = pool;
        chosen.put(pool.get(0), "smallest input");
        chosen.putIfAbsent(pool.get(pool.size() - 1), "largest input");
    }

    /** Each test with its purpose. */
    Map<Candidate, String> chosen() {
        return chosen;
    }

    /** The names of the programs that the chosen tests catch. */
    Set<String> caught() {
        return caught;
    }

    /** The names of the programs that built, caught or not. */
    Set<String> built() {
        return built;
    }

    /** Of the inputs that take at least half as long as the slowest it keeps the largest, so that noise seldom changes the choice. */
    void keepSlowest(List<TestResult> solutionOnPool) {
        Duration longest = solutionOnPool.stream()
                .map(TestResult::cpu)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        if (longest.compareTo(NOTICEABLE) > 0) {
            IntStream.range(0, solutionOnPool.size())
                    .filter(i -> solutionOnPool.get(i).cpu().multipliedBy(2).compareTo(longest) >= 0)
                    .max()
                    .ifPresent(i -> chosen.putIfAbsent(pool.get(i), "slowest input"));
        }
    }

    /** Most programs fall to the tests chosen so far. Only the others are run on the pool, up to their first failure. */
    void study(Quarry quarry, DoubleConsumer progress) throws IOException {
        List<Submission> survivors = new ArrayList<>();
        List<Judgement> first = quarry.judge(
                judge, List.copyOf(chosen.keySet()), problem.comparison(), true, done -> progress.accept(0.6 * done));
        for (int i = 0; i < first.size(); i++) {
            Submission program = quarry.programs().get(i);
            if (first.get(i).verdict() != Verdict.CE) {
                built.add(program.name());
                if (first.get(i).verdict() == Verdict.AC) {
                    survivors.add(program);
                } else {
                    caught.add(program.name());
                }
            }
        }
        List<List<Integer>> firstFailures = quarry.only(survivors)
                .failures(judge, pool, problem.comparison(), true, done -> progress.accept(0.6 + 0.35 * done));
        List<Candidate> telling = firstFailures.stream()
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .map(pool::get)
                .toList();
        List<Submission> catchable = IntStream.range(0, survivors.size())
                .filter(i -> !firstFailures.get(i).isEmpty())
                .mapToObj(survivors::get)
                .toList();
        List<List<Integer>> failures = quarry.only(catchable)
                .failures(judge, telling, problem.comparison(), false, done -> progress.accept(0.95 + 0.05 * done));
        for (int i = 0; i < catchable.size(); i++) {
            for (int test : failures.get(i)) {
                catches.computeIfAbsent(telling.get(test), any -> new LinkedHashMap<>())
                        .put(catchable.get(i).name(), quarry.worth());
            }
        }
    }

    /** Takes the test that catches the most, again and again, while there is room and anything left to catch. */
    void cover(int room) {
        while (chosen.size() < room) {
            Optional<Candidate> best = catches.keySet().stream()
                    .max(Comparator.comparingInt(this::gain))
                    .filter(candidate -> gain(candidate) > 0);
            if (best.isEmpty()) {
                return;
            }
            List<String> names = requireNonNull(catches.get(best.get())).keySet().stream()
                    .filter(caught::add)
                    .toList();
            chosen.put(
                    best.get(),
                    "catches " + names.stream().limit(NAMED).collect(Collectors.joining(" + "))
                            + (names.size() > NAMED ? " + " + (names.size() - NAMED) + " more" : ""));
        }
    }

    /** Adds inputs from all over the pool, the largest among them, for the mistakes that no one thought of. */
    void fill(int total) {
        List<Candidate> rest = pool.stream()
                .filter(candidate -> !chosen.containsKey(candidate))
                .toList();
        int more = Math.min(rest.size(), total - chosen.size());
        for (int i = 1; i <= more; i++) {
            Candidate next = rest.get(i * rest.size() / more - 1);
            chosen.put(next, "another input of size " + next.input().size());
        }
    }

    private int gain(Candidate candidate) {
        return requireNonNull(catches.get(candidate)).entrySet().stream()
                .filter(program -> !caught.contains(program.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
