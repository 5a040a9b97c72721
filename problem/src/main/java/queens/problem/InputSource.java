package queens.problem;

import java.io.IOException;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Makes inputs to try a program on. */
public interface InputSource {
    /** Runs a program on inputs until it fails on one, or its time is up. */
    @FunctionalInterface
    interface Trial {
        Optional<ProblemInput> firstFailing(Stream<ProblemInput> inputs) throws IOException;
    }

    /** Inputs of one size. Round 0 is short, so that even a slow program reaches the largest size; later ones grow. */
    Stream<ProblemInput> round(int size, int round, Random seeds);

    /** This many inputs of one size, or fewer if there are no more. */
    default Stream<ProblemInput> draw(int size, int count, Random seeds) {
        return round(size, 1, seeds).limit(count);
    }

    /** Whether {@link #simplify} makes an input smaller too, so that smaller ones need not be drawn. */
    default boolean shrinks() {
        return false;
    }

    /** The simplest input of the same size on which the program still fails. */
    ProblemInput simplify(ProblemInput failing, Trial trial) throws IOException;
}
