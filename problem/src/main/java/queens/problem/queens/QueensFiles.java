package queens.problem.queens;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import queens.problem.Statement;
import queens.suite.FileTree;
import queens.suite.Manifest;
import queens.suite.SuiteInfo;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.Resources;

/** The statements, suites and programs that ship in the jar. */
public final class QueensFiles {
    /** Starts a line of a statement that applies only if the tests have boards. */
    private static final String BOARD_ONLY = "[with a board] ";

    private QueensFiles() {}

    /** The source of a right C++ program. */
    public static String solution(String id) {
        return text("suites/" + id + "/submissions/accepted/bitmask.cpp");
    }

    public static String text(String name) {
        return Resources.text(QueensFiles.class, name);
    }

    public static TestSet suite(String id) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        Consumer<String> add = name -> files.put(name, Resources.bytes(QueensFiles.class, "suites/" + id + "/" + name));
        add.accept(SuiteInfo.FILE);
        add.accept(Manifest.FILE);
        for (String test : Manifest.parse(() -> requireNonNull(files.get(Manifest.FILE)), Manifest.FILE)
                .orElseThrow()
                .tests()) {
            add.accept(test + ".in");
            add.accept(test + ".ans");
        }
        return TestSet.of(Message.of("problem.built-in-suite", id), FileTree.of(files));
    }

    public static Statement statement(String id, String language, int bound, boolean boardMayFollow) {
        String text = text("statements/" + id + "." + language + ".txt").replace("{max_n}", "" + bound);
        List<String> parts = List.of(text.split("\n## ", -1));
        List<Statement.Section> sections = new ArrayList<>();
        for (String part : parts.subList(1, parts.size() - 1)) {
            List<String> lines = part.lines()
                    .filter(line -> !line.isBlank() && (boardMayFollow || !line.startsWith(BOARD_ONLY)))
                    .map(line -> line.replace(BOARD_ONLY, ""))
                    .toList();
            sections.add(new Statement.Section(lines.get(0), lines.subList(1, lines.size())));
        }
        return new Statement(
                parts.get(0).strip(), sections, parts.get(parts.size() - 1).strip());
    }
}
