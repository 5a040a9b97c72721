package queens.workbench.generate;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.tasks.Parallel;

/** Refuses a generator that prints another input for the same seed, since its tests could not be made again. */
final class RepeatCheck {
    private static final int SIZE = 20;

    /** A generator that is seeded by the clock repeats itself within one second. */
    private static final Duration NEXT_SECOND = Duration.ofMillis(1050);

    private final ProblemDefinition problem;
    private final int size;
    private final List<ProblemInput> first;
    private final long drawnAt;

    RepeatCheck(ProblemDefinition problem, int bound) throws IOException {
        this.problem = problem;
        this.size = Math.min(SIZE, bound);
        this.first = draw();
        this.drawnAt = System.nanoTime();
    }

    void requireSameAgain() throws IOException {
        try {
            TimeUnit.NANOSECONDS.sleep(first.isEmpty() ? 0 : drawnAt + NEXT_SECOND.toNanos() - System.nanoTime());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        List<ProblemInput> again = draw();
        for (int i = 0; i < first.size(); i++) {
            if (!first.get(i).equals(again.get(i))) {
                throw new RequestException(Message.of("job.ignores-seed", first.get(i)));
            }
        }
    }

    private List<ProblemInput> draw() throws IOException {
        // The smallest comes first, so that a generator that breaks the rules is shown on a short input.
        List<Stream<ProblemInput>> draws = problem.generators().stream()
                .flatMap(generator -> Stream.of(1, size).map(each -> generator.draw(each, 1, new Random(each))))
                .toList();
        return Parallel.map(draws, draw -> draw.findFirst().orElseThrow(), done -> {});
    }
}
