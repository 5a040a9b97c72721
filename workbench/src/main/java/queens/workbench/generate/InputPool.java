package queens.workbench.generate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import queens.problem.InputSource;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.support.tasks.Parallel;

/** Draws the inputs that tests are chosen from. */
final class InputPool {
    private static final int SMALL_SIZES = 10;
    private static final int LARGER_SIZES = 14;
    private static final int OF_A_SMALL_SIZE = 6;
    private static final int OF_A_LARGER_SIZE = 2;
    private static final int OF_THE_TOP_SIZE = 8;
    /** The pool is multiplied for each this many tests that are wanted. */
    private static final int TESTS_SERVED = 50;

    private InputPool() {}

    /** Different inputs with sizes from {@code least} to {@code most}, smallest first. None is like one in {@code taken}. */
    static List<SolvedInput> draw(
            ProblemDefinition problem,
            InputSource generator,
            int least,
            int most,
            int wanted,
            Random seeds,
            Set<Object> taken,
            DoubleConsumer progress)
            throws IOException {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int step = 1; step <= LARGER_SIZES; step++) {
            counts.put(least + (most - least) * step / LARGER_SIZES, OF_A_LARGER_SIZE);
        }
        // Most mistakes show on a small input, and a small test is the one that a student can follow.
        for (int size = least; size <= Math.min(most, SMALL_SIZES); size++) {
            counts.put(size, OF_A_SMALL_SIZE);
        }
        counts.put(most, OF_THE_TOP_SIZE);
        List<Stream<ProblemInput>> draws = new ArrayList<>();
        for (Map.Entry<Integer, Integer> size : counts.entrySet()) {
            draws.add(generator.draw(
                    size.getKey(), size.getValue() * (1 + wanted / TESTS_SERVED), new Random(seeds.nextLong())));
        }
        List<ProblemInput> fresh = new ArrayList<>();
        for (List<ProblemInput> inputs : Parallel.map(draws, Stream::toList, done -> progress.accept(done * 0.7))) {
            inputs.stream().filter(input -> taken.add(input.shape())).forEach(fresh::add);
        }
        return Parallel.map(fresh, input -> SolvedInput.of(input, problem), done -> progress.accept(0.7 + done * 0.3))
                .stream()
                .sorted(SolvedInput.SMALLEST_FIRST)
                .toList();
    }
}
