package queens.workbench;

import java.io.IOException;
import queens.board.Problem;
import queens.problem.catalogue.Problems;
import queens.problem.queens.CountingProblem;
import queens.suite.TestSet;
import queens.support.Resources;

/** What ships inside the jar. */
public final class BuiltIn {
    private BuiltIn() {}

    public static String version() {
        return text("version.txt").strip();
    }

    /** A text file of this module's own, by its path below this package. Not part of the supported API. */
    public static String text(String name) {
        return Resources.text(BuiltIn.class, name);
    }

    /** The default suite for a problem. */
    public static TestSet suite(Problem problem) throws IOException {
        return Problems.of(problem).builtInTests();
    }

    /** The source of a right C++ program, for a package that must have one. */
    public static String solution(Problem problem) {
        return CountingProblem.of(problem).solution();
    }
}
