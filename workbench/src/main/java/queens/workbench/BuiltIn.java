package queens.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import queens.board.Problem;
import queens.problem.catalogue.Problems;
import queens.problem.queens.CountingProblem;
import queens.suite.TestSet;

/** What ships inside the jar. */
public final class BuiltIn {
    private BuiltIn() {}

    public static String version() {
        return text("version.txt").strip();
    }

    /** A text file of this module's own, by its path below this package. Not part of the supported API. */
    public static String text(String name) {
        return new String(bytes(name), UTF_8);
    }

    /** The default suite for a problem. */
    public static TestSet suite(Problem problem) throws IOException {
        return Problems.of(problem).builtInTests();
    }

    /** The source of a right C++ program, for a package that must have one. */
    public static String solution(Problem problem) {
        return CountingProblem.of(problem).solution();
    }

    private static byte[] bytes(String name) {
        try (InputStream in = requireNonNull(BuiltIn.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
