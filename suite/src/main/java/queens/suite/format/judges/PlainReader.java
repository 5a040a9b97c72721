package queens.suite.format.judges;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.parts.CheckerSpec;
import queens.support.Message;
import queens.support.files.Names;

/** Reads bare tests, which may still come with Luogu's or HUSTOJ's checker. */
public final class PlainReader {
    private static final List<String> CHECKERS =
            List.of("checker.cpp", "checker.cc", "tpj.cc", "tpj.cpp", "spj.cc", "spj.cpp", "spj.c", "spj.py");
    private static final Pattern QDUOJ_CHECKER = Pattern.compile("\"spj\"\\s*+:\\s*+true");

    private PlainReader() {}

    public static void read(Layout layout) throws IOException {
        Layout top = new Layout(layout.tree(), layout.root() + wrapper(layout));
        layout.refuseIf(hasAny(top, "interactor.cpp", "interactor.cc"), Needs.INTERACTOR);
        layout.refuseIf(hasAny(top, "interactive_lib.cpp"), Needs.ADDED_CODE);
        layout.refuseIf(hasAny(top, "input.name", "output.name"), Needs.FILE_IO);
        layout.refuseIf(hasAny(top, "upj", "upj.cc", "upj.cpp", "upj.c"), Message.of("package.checker-type", "upj"));
        Optional<FileTree.Entry> checker =
                CHECKERS.stream().flatMap(name -> top.file(name).stream()).findFirst();
        Optional<FileTree.Entry> info = top.file("info");
        if (checker.isPresent()) {
            boolean hustoj = Names.fileName(checker.get().name()).startsWith("spj")
                    && !checker.get().content().text().contains("registerTestlibCmd");
            layout.parts().checker = new CheckerSpec.Custom(
                    hustoj ? CheckerSpec.Convention.HUSTOJ : CheckerSpec.Convention.TESTLIB,
                    Programs.ofFile(layout, checker.get()),
                    Map.of());
        } else {
            layout.refuseIf(
                    hasAny(top, "spj", "tpj")
                            || (info.isPresent()
                                    && QDUOJ_CHECKER
                                            .matcher(info.get().content().text())
                                            .find()),
                    Needs.ABSENT_CHECKER);
        }
        layout.findTests("");
        HustojMarks.read(layout);
    }

    /** The folder that holds every file, as when a folder was zipped. Empty if there is none. */
    private static String wrapper(Layout layout) {
        List<String> tops = layout.filesIn("").stream()
                .map(file -> file.name().substring(0, file.name().indexOf('/') + 1))
                .distinct()
                .toList();
        return tops.size() == 1 ? tops.get(0) : "";
    }

    private static boolean hasAny(Layout folder, String... names) {
        return Stream.of(names).anyMatch(name -> folder.file(name).isPresent());
    }
}
