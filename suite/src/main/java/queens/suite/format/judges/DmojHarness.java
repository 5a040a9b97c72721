package queens.suite.format.judges;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.GraderCode;
import queens.suite.parts.NamedFiles;
import queens.support.Lists;
import queens.support.Message;

/** What DMOJ's init.yml puts round a submission: an interactor, a grader or named files. */
final class DmojHarness {
    private static final String SIGNATURE = "#define SIGNATURE_GRADER 1\n";

    private DmojHarness() {}

    /** DMOJ takes the first of a judge, a grader and an interactor that the problem has. */
    static void read(Layout layout, Settings init, DmojPrograms programs) throws IOException {
        layout.refuseIf(init.get("custom_judge").isSet(), Message.of("package.own-judge", "custom_judge"));
        layout.refuseIf(init.get("output_only").isSet(), Message.of("package.judging-type", "output_only"));
        boolean unbuffered = init.get("unbuffered").isSet();
        if (init.get("signature_grader").isSet()) {
            readGrader(layout, init.get("signature_grader"));
        } else if (init.get("interactive").isSet()) {
            layout.parts().interaction = Optional.of(programs.interaction(init.get("interactive")));
            if (unbuffered) {
                layout.parts().graders = Lists.concat(
                        Stream.of(".c", ".cpp", ".py")
                                .map(extension ->
                                        new GraderCode(Set.of(extension), List.of(), unbuffering(extension), ""))
                                .toList(),
                        List.of(new GraderCode(Set.of(), List.of(), "", "")));
            }
        }
        Settings files = init.get("file_io");
        layout.parts().files = NamedFiles.of(name(files.get("input")), name(files.get("output")));
    }

    /** Text to put before a source, even twice, so that it need not flush. Empty for a language that has none. */
    static String unbuffering(String name) {
        if (Programs.isCFamily("a" + name)) {
            return """
                    #ifndef QUEENS_UNBUFFERED
                    #define QUEENS_UNBUFFERED
                    #include <stdio.h>
                    __attribute__((constructor)) static void queens_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
                    #endif
                    #line 1
                    """;
        }
        return name.endsWith(".py")
                ? "import io, sys; sys.stdout = io.TextIOWrapper(open(1, 'wb', 0, closefd=False), 'utf-8', write_through=True)\n"
                : "";
    }

    /** The entry is built in the submission's language, and a main of the submission's own is renamed. */
    private static void readGrader(Layout layout, Settings grader) throws IOException {
        String header = grader.get("header").text();
        FileTree.Entry declarations = Programs.renamed(layout.programFile(header), header);
        FileTree.Entry entry = layout.programFile(grader.get("entry").text());
        String before = SIGNATURE + "#include \"" + header + "\"\n"
                + (grader.get("allow_main").isSet() ? "" : "#define main main_of_the_submission\n") + "#line 1\n";
        FileTree.Entry defined = Programs.edited(
                layout, entry, SIGNATURE + "#line 1\n" + entry.content().text());
        layout.parts().graders = Stream.of(".c", ".cpp")
                .map(extension -> new GraderCode(
                        Set.of(extension),
                        List.of(Programs.renamed(defined, "signature_grader" + extension), declarations),
                        before,
                        ""))
                .toList();
    }

    private static Optional<String> name(Settings file) {
        return Optional.of(file.text()).filter(name -> !name.isEmpty());
    }
}
