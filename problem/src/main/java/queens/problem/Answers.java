package queens.problem;

import java.io.IOException;
import java.util.Optional;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.Content;
import queens.suite.Limits;

/** The part of a problem that solves an input. */
@FunctionalInterface
public interface Answers {
    Content solve(ProblemInput input) throws IOException;

    /** Empty if the solution fails on the input, or needs more than these limits. */
    default Optional<Content> solveWithin(ProblemInput input, Limits limits) throws IOException {
        return Optional.of(solve(input));
    }

    /** True for a built-in solver, whose answers have one right form. A setter's solution may be wrong. */
    default boolean areCertain() {
        return false;
    }

    /** Whether every answer is one count. */
    default boolean areCounts() {
        return false;
    }

    /** True if solving this input takes a few milliseconds. Such answers are recomputed to detect stale files. */
    default boolean isQuick(ProblemInput input) {
        return false;
    }

    /** Whether an answer file says what {@link #solve} gave, whatever a setter's checker would let pass. */
    default boolean agrees(ProblemInput input, Content stated, Content solved) throws IOException {
        return Comparison.TOKENS
                        .compare(input.content().read(), solved.read(), stated.read())
                        .verdict()
                == Verdict.AC;
    }
}
