package queens.suite.format.judges;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Interaction;
import queens.suite.parts.NamedFiles;
import queens.suite.parts.Part;
import queens.support.Message;
import queens.support.files.Names;

/** Reads bare tests, which may still come with the programs and settings of Luogu, HUSTOJ or Polygon. */
public final class PlainReader {
    private static final Pattern QDUOJ_CHECKER = Pattern.compile("\"spj\"\\s*+:\\s*+true");
    private static final Pattern ADDED_TEXT = Pattern.compile("(prepend|append)\\.(\\w++)");

    private final Layout layout;

    /** The folder that holds every file, as when a folder was zipped. Empty if there is none. */
    private final String top;

    private PlainReader(Layout layout) {
        this.layout = layout;
        List<String> tops = layout.filesIn("").stream()
                .map(file -> file.name().substring(0, file.name().indexOf('/') + 1))
                .distinct()
                .toList();
        top = tops.size() == 1 ? tops.get(0) : "";
    }

    public static void read(Layout layout) throws IOException {
        PlainReader reader = new PlainReader(layout);
        layout.refuseIf(
                reader.first("upj", "upj.cc", "upj.cpp", "upj.c").isPresent(),
                Message.of("package.checker-type", "upj"));
        reader.readChecker();
        reader.readInteractor();
        reader.readAddedCode();
        layout.parts().files = NamedFiles.of(reader.nameIn("input.name"), reader.nameIn("output.name"));
        layout.findTests("");
        HustojMarks.read(layout);
    }

    private void readChecker() throws IOException {
        Optional<FileTree.Entry> checker =
                first("checker.cpp", "checker.cc", "tpj.cc", "tpj.cpp", "spj.cc", "spj.cpp", "spj.c", "spj.py");
        // A file with one of these names may as well be a student's own script.
        if (checker.isEmpty() && has(first("check.cpp", "chk.cpp"), "registerTestlibCmd")) {
            checker = first("check.cpp", "chk.cpp");
        }
        if (checker.isEmpty()) {
            Optional<FileTree.Entry> info = first("info");
            layout.refuseIf(
                    first("spj", "tpj").isPresent()
                            || (info.isPresent()
                                    && QDUOJ_CHECKER
                                            .matcher(info.get().content().text())
                                            .find()),
                    Needs.ABSENT_CHECKER);
        } else if (has(checker, "registerInteraction")) {
            // Luogu's interactor takes the checker's place and name.
            interactWith(checker.get(), Interaction.Style.HYDRO);
        } else {
            boolean hustoj =
                    Names.fileName(checker.get().name()).startsWith("spj") && !has(checker, "registerTestlibCmd");
            layout.parts().checker = new CheckerSpec.Custom(
                    hustoj ? CheckerSpec.Convention.HUSTOJ : CheckerSpec.Convention.TESTLIB,
                    Programs.ofFile(layout, checker.get()),
                    Map.of());
        }
    }

    /** Without a checker, the interactor alone gives the verdict. */
    private void readInteractor() {
        first("interactor.cpp", "interactor.cc")
                .ifPresent(source -> interactWith(
                        source,
                        layout.parts().checker.equals(CheckerSpec.TOKENS)
                                ? Interaction.Style.HYDRO
                                : Interaction.Style.TESTLIB));
        layout.refuseIf(
                layout.parts().interaction.isEmpty() && first("interactor").isPresent(),
                Message.of("package.absent-interactor"));
    }

    private void interactWith(FileTree.Entry source, Interaction.Style style) {
        layout.parts().interaction = Optional.of(new Interaction(style, Programs.ofFile(layout, source), Map.of()));
    }

    private void readAddedCode() throws IOException {
        AddedText added = new AddedText(layout);
        for (FileTree.Entry file : layout.filesIn(top)) {
            Matcher name = ADDED_TEXT.matcher(file.name());
            if (name.matches() && Programs.isSource(file.name())) {
                layout.origins().addFile(Part.CHECKER, file.content());
                added.add(name.group(1), name.group(2), file.content().text());
            }
        }
        added.finish();
        first("interactive_lib.cpp")
                .ifPresent(library -> layout.parts().graders =
                        GraderCode.of(Programs.ofFile(layout, library).files()));
    }

    /** HUSTOJ uses the last part of the first word. */
    private Optional<String> nameIn(String file) throws IOException {
        Optional<FileTree.Entry> found = first(file);
        found.ifPresent(name -> layout.origins().addFile(Part.CHECKER, name.content()));
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Names.fileName(found.get().content().text().strip().split("\\s", 2)[0]));
    }

    private Optional<FileTree.Entry> first(String... names) {
        return Stream.of(names)
                .flatMap(name -> layout.file(top + name).stream())
                .findFirst();
    }

    private static boolean has(Optional<FileTree.Entry> file, String word) throws IOException {
        return file.isPresent() && file.get().content().text().contains(word);
    }
}
