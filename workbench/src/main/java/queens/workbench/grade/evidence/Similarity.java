package queens.workbench.grade.evidence;

import static java.util.Objects.requireNonNull;

import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Build;
import queens.checker.project.Source;
import queens.support.tasks.Mishap;

/** Ranks pairs of programs by how much of what is rare in the class they share. */
public final class Similarity {
    /** The share of the smaller program's rare fingerprints from which a pair is flagged. */
    private static final double ALIKE = 0.75;

    /** The least weight that a pair must share, about that of 25 fingerprints which no third program has. */
    private static final double LEAST_SHARED = 25;

    /** A smaller class is weighed as one of this size, since two of three sharing something does not make it common. */
    private static final int LEAST_CLASS = 20;

    private static final int MOST_FOR_EACH = 3;

    /** Positions in the list of programs, the earlier first. */
    public record Pair(int one, int other, int percent) {}

    private Similarity() {}

    /**
     * The most alike first. A program in a large group of copies is paired only with its nearest.
     *
     * @param starter code that was handed out, which counts for nothing
     * @param partners whether the programs at two positions may be alike
     */
    public static List<Pair> among(
            List<Optional<Build>> programs, List<Source> starter, BiPredicate<Integer, Integer> partners) {
        Set<Integer> given = starter.stream()
                .flatMapToInt(source -> new Fingerprints(source).all())
                .boxed()
                .collect(Collectors.toSet());
        // Most rows of a large roster may have no program, and must not be paired with all the others.
        int[] rows = IntStream.range(0, programs.size())
                .filter(row -> programs.get(row).isPresent())
                .toArray();
        List<int[]> prints = Arrays.stream(rows)
                .parallel()
                .mapToObj(row -> fingerprints(programs.get(row).orElseThrow()))
                .map(own -> Arrays.stream(own)
                        .filter(print -> !given.contains(print))
                        .toArray())
                .toList();
        return pairsOf(prints, (one, other) -> partners.test(rows[one], rows[other])).stream()
                .map(pair -> new Pair(rows[pair.one()], rows[pair.other()], pair.percent()))
                .toList();
    }

    /** No mark depends on this, so a program that cannot be read here is just like no other. */
    private static int[] fingerprints(Build program) {
        try {
            return Mishap.containAny(() -> new Fingerprints(program).winnowed(), mishap -> new int[0]);
        } catch (InterruptedIOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Pair> pairsOf(List<int[]> prints, BiPredicate<Integer, Integer> partners) {
        Map<Integer, List<Integer>> holders = new HashMap<>();
        for (int program = 0; program < prints.size(); program++) {
            for (int print : prints.get(program)) {
                holders.computeIfAbsent(print, any -> new ArrayList<>()).add(program);
            }
        }
        double half = Math.max(
                        LEAST_CLASS,
                        prints.stream().filter(own -> own.length > 0).count())
                / 2.0;
        // 1 for what only two programs have, and 0 for what half of the class has, such as starter code.
        ToDoubleFunction<List<Integer>> weight =
                all -> Math.max(0, Math.log(half / Math.max(2, all.size())) / Math.log(half / 2));
        double[] totals = prints.stream()
                .mapToDouble(own -> Arrays.stream(own)
                        .mapToObj(holders::get)
                        .mapToDouble(weight)
                        .sum())
                .toArray();
        Set<Pair> pairs = new LinkedHashSet<>();
        for (int program = 0; program < prints.size(); program++) {
            double[] shared = new double[prints.size()];
            for (int print : prints.get(program)) {
                List<Integer> all = requireNonNull(holders.get(print));
                double each = weight.applyAsDouble(all);
                if (each > 0) {
                    all.forEach(other -> shared[other] += each);
                }
            }
            pairs.addAll(nearest(program, shared, totals, partners));
        }
        return pairs.stream()
                .sorted(Comparator.comparingInt(Pair::percent).reversed())
                .toList();
    }

    private static List<Pair> nearest(
            int program, double[] shared, double[] totals, BiPredicate<Integer, Integer> partners) {
        return IntStream.range(0, shared.length)
                .filter(other -> other != program
                        && shared[other] >= LEAST_SHARED
                        && shared[other] >= ALIKE * Math.min(totals[program], totals[other])
                        && !partners.test(program, other))
                .mapToObj(other -> new Pair(Math.min(program, other), Math.max(program, other), (int)
                        Math.round(100 * shared[other] / Math.min(totals[program], totals[other]))))
                .sorted(Comparator.comparingInt(Pair::percent).reversed())
                .limit(MOST_FOR_EACH)
                .toList();
    }
}
