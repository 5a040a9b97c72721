package queens.suite.format;

import java.io.IOException;

/** Reads a QDUOJ package, which {@code problem.json} describes. */
final class QduojReader {

    private QduojReader() {}

    static void read(Layout layout) throws IOException {
        Settings problem = Settings.read(layout.file("problem.json"));
        layout.needs(problem.get("spj").isSet(), Layout.CHECKER);
        problem.get("time_limit").number().ifPresent(millis -> layout.timeLimit(millis / 1000));
        problem.get("memory_limit").number().ifPresent(layout::memoryLimit);
        layout.findTests("testcase/");
    }
}
