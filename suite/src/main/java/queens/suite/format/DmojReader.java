package queens.suite.format;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.suite.FileTree;
import queens.support.Message;

/** Reads a DMOJ package, which {@code init.yml} describes. */
final class DmojReader {

    private DmojReader() {}

    static void read(Layout layout) throws IOException {
        Settings init = Settings.read(layout.file("init.yml"));
        layout.needs(init.get("interactive").isSet(), Layout.INTERACTOR);
        layout.needs(
                init.get("custom_judge").isSet() || init.get("signature_grader").isSet(), Message.of("package.grader"));
        Settings site = Settings.read(layout.file("site/limits.yml"));
        site.get("time_limit_seconds").number().ifPresent(layout::timeLimit);
        site.get("memory_limit_kb").number().ifPresent(kib -> layout.memoryLimit(kib / 1024));
        Optional<FileTree.Entry> archive = layout.file(init.get("archive").text());
        FileTree packed = archive.isPresent() ? FileTree.openZip(archive.get()) : FileTree.of(Map.of());
        layout.keepOpen(packed);
        needsStandardChecker(layout, init);
        for (Settings item : init.get("test_cases").items()) {
            needsStandardChecker(layout, item);
            for (Settings test : item.get("batched").isSet()
                    ? item.get("batched").items()
                    : item.get("in").isSet() ? List.of(item) : List.<Settings>of()) {
                needsStandardChecker(layout, test);
                layout.addListed(
                        name -> layout.file(name).or(() -> packed.find(name)),
                        test.get("in").text(),
                        test.get("out").text(),
                        item.get("points").text().equals("0"));
            }
        }
        if (layout.tests().isEmpty()) {
            Layout unlisted = archive.isPresent() ? new Layout(packed, "") : new Layout(layout.tree(), layout.root());
            unlisted.findTests("");
            unlisted.tests().forEach(layout::add);
        }
    }

    private static void needsStandardChecker(Layout layout, Settings settings) {
        Settings checker = settings.get("checker");
        layout.needs(
                checker.isSet()
                        && !checker.text().equals("standard")
                        && !checker.get("name").text().equals("standard"),
                Layout.CHECKER);
    }
}
