package queens.workbench.generate;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses one group's tests from a pool: the smallest, the largest, the slowest, and then those that catch the most. */
final class TestSelection {
    /** Times vary from run to run, so an input counts as slow only well above this. */
    private static final Duration NOTICEABLE = Duration.ofMillis(100);

    private static final int NAMED = 3;

    private final List<SolvedInput> pool;
    private final Map<SolvedInput, String> chosen = new LinkedHashMap<>();
    /** What each candidate is known to catch, of what the first few tests let through. */
    private final Map<SolvedInput, Map<String, Integer>> catches = new LinkedHashMap<>();

    private final Set<String> caught = new HashSet<>();
    private final Set<String> built = new HashSet<>();

    /** The pool has the smallest input first. */
    TestSelection(List<SolvedInput> pool) {
        this.pool = pool;
        chosen.put(pool.get(0), "smallest input");
        chosen.putIfAbsent(pool.get(pool.size() - 1), "largest input");
    }

    /** Starts from these tests instead. */
    TestSelection(List<SolvedInput> pool, Map<SolvedInput, String> first) {
        this.pool = pool;
        chosen.putAll(first);
    }

    /** Takes an input whose making is its purpose, if there is room. */
    void keep(SolvedInput input, int room) {
        if (chosen.size() < room) {
            chosen.putIfAbsent(input, "");
        }
    }

    /** Each test with its purpose. */
    Map<SolvedInput, String> chosen() {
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
    void keepSlowest(List<Duration> solutionOnPool) {
        Duration longest = Collections.max(solutionOnPool);
        if (longest.compareTo(NOTICEABLE) > 0) {
            IntStream.range(0, solutionOnPool.size())
                    .filter(i -> solutionOnPool.get(i).multipliedBy(2).compareTo(longest) >= 0)
                    .max()
                    .ifPresent(i -> chosen.putIfAbsent(pool.get(i), "slowest input"));
        }
    }

    /** Notes a program that built, and whether the tests chosen so far catch it. */
    void tried(String program, boolean isCaught) {
        built.add(program);
        if (isCaught) {
            caught.add(program);
        }
    }

    void wouldCatch(SolvedInput input, String program, int worth) {
        catches.computeIfAbsent(input, any -> new LinkedHashMap<>()).put(program, worth);
    }

    /** Takes the test that catches the most, again and again, while there is room and anything left to catch. */
    void cover(int room) {
        while (chosen.size() < room) {
            Optional<SolvedInput> best = catches.keySet().stream()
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
        List<SolvedInput> rest = pool.stream()
                .filter(candidate -> !chosen.containsKey(candidate))
                .toList();
        int more = Math.min(rest.size(), total - chosen.size());
        for (int i = 1; i <= more; i++) {
            SolvedInput next = rest.get(i * rest.size() / more - 1);
            chosen.put(
                    next,
                    next.input().purpose().isEmpty()
                            ? "another input of size " + next.input().size()
                            : "");
        }
    }

    private int gain(SolvedInput candidate) {
        return requireNonNull(catches.get(candidate)).entrySet().stream()
                .filter(program -> !caught.contains(program.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
