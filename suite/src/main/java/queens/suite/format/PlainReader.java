package queens.suite.format;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.FileTree;

/** Reads bare tests, which may still come with Luogu's, HUSTOJ's or QDUOJ's sign of a special judge. */
final class PlainReader {

    private PlainReader() {}

    static void read(Layout layout) throws IOException {
        layout.needs(
                Stream.of("checker.cpp", "spj.c", "spj.cc", "spj.cpp", "tpj.cc")
                        .anyMatch(name -> layout.file(name).isPresent()),
                Layout.CHECKER);
        layout.needs(
                layout.file("interactor.cpp").isPresent()
                        || layout.file("interactive_lib.cpp").isPresent(),
                Layout.INTERACTOR);
        Optional<FileTree.Entry> info = layout.file("info");
        layout.needs(
                info.isPresent()
                        && Pattern.compile("\"spj\"\\s*:\\s*true")
                                .matcher(info.get().content().text())
                                .find(),
                Layout.CHECKER);
        layout.findTests("");
    }
}
