package queens.problem;

import java.io.IOException;
import java.util.List;
import queens.suite.TestSet;
import queens.support.Message;

/** The part of a problem that ships with queens: its tests, and what a package for a judge needs. */
public interface Bundle {
    /** What its input and output are, in a few words. */
    Message summary();

    /** Whether its usual limits are ours, because the original judge's are not known. */
    default boolean hasOwnLimits() {
        return false;
    }

    /** Of several programs in one hand-in, the one named with the earliest of these is judged. */
    List<String> fileNameWords();

    /** The tests to use when the user names none. */
    TestSet builtInTests() throws IOException;

    SuitePlanner planner();

    /** What a package for an online judge holds besides these tests. */
    Packaging packaging(int bound, List<ProblemInput> tests) throws IOException;
}
