package queens.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import queens.board.Problem;
import queens.suite.FileTree;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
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
        Map<String, byte[]> files = new HashMap<>();
        Consumer<String> add = name -> files.put(name, bytes("suites/" + problem + "/" + name));
        add.accept(SuiteInfo.FILE);
        add.accept(Manifest.FILE);
        for (String test : Manifest.parse(() -> requireNonNull(files.get(Manifest.FILE)), Manifest.FILE)
                .orElseThrow()
                .tests()) {
            add.accept(test + ".in");
            add.accept(test + ".ans");
        }
        return TestSet.of("the built-in " + problem + " suite", FileTree.of(files));
    }

    /** The source of a right C++ program, for a package that must have one. */
    public static String solution(Problem problem) {
        return text("suites/" + problem + "/submissions/accepted/bitmask.cpp");
    }

    private static byte[] bytes(String name) {
        try (InputStream in = requireNonNull(BuiltIn.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
