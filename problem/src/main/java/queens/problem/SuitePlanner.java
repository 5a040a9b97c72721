package queens.problem;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Chooses a built-in problem's tests by the known mistakes that they catch. */
public interface SuitePlanner {
    /** A test to write. Its purpose is in English, as everything in a suite is. */
    record PlannedTest(ProblemInput input, boolean sample, String purpose) {}

    /**
     * The samples, and tests up to a bound that are strong by themselves.
     *
     * @param count how many in all; if empty, as many as the problem usually has
     * @param taken inputs that the suite has already, and that are not planned again
     */
    List<PlannedTest> plan(int bound, Optional<Integer> count, long seed, List<ProblemInput> taken) throws IOException;
}
