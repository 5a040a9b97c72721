package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Interaction;
import queens.suite.parts.Part;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;

/** The checker, interactor, validator and added files that Hydro's settings name. */
final class HydroPrograms {
    private static final Map<String, CheckerSpec.Convention> CONVENTIONS = Map.of(
            "testlib", CheckerSpec.Convention.TESTLIB,
            "kattis", CheckerSpec.Convention.HYDRO_KATTIS,
            "hustoj", CheckerSpec.Convention.HUSTOJ,
            "qduoj", CheckerSpec.Convention.QDUOJ,
            "lemon", CheckerSpec.Convention.LEMON,
            "syzoj", CheckerSpec.Convention.SYZOJ);
    private static final Map<String, String> BY_WORDS = Map.of(CheckerSpec.NEEDS_OK, "true");
    private static final Pattern PARTIAL = Pattern.compile("quitp|_pc|points|partially");

    /** Hydro obeys these at the start of a line of a testlib message. */
    private static final Pattern COMMAND = Pattern.compile("(\"|\\\\n) *+(score|status)\\([%\\d\"]");

    private static final String BUILD_SCRIPT = "compile.sh";
    private static final String OWN_SCRIPT = "#!/bin/bash\n# queens builds the extra sources with each submission.\n";
    private static final String ADAPTER_END = "/* End of what queens added. */\n";

    private final Layout layout;
    private final Settings config;

    HydroPrograms(Layout layout, Settings config) {
        this.layout = layout;
        this.config = config;
    }

    /** Reads them all. {@code points} has what each test is worth. */
    void read(Map<String, BigDecimal> points) throws IOException {
        // The default comparison has no use for a checker, nor has a problem that is not interactive for an interactor.
        config.harmless("checker", "checker_type", "interactor", "judge_extra_files");
        layout.origins()
                .addKeys(
                        Part.CHECKER,
                        "checker_type",
                        "checker",
                        "judge_extra_files",
                        "type",
                        "interactor",
                        "filename",
                        "user_extra_files");
        if (config.get("type").text().equals("interactive")) {
            String name = fileName("interactor");
            SetterProgram interactor = program(name.isEmpty() ? "interactor" : name);
            refuseCommands(interactor);
            // Our adapter is what says "ok" for its interactor.
            boolean adapted = Programs.mentions(interactor, Pattern.compile(ADAPTER_END, Pattern.LITERAL));
            layout.parts().interaction = Optional.of(new Interaction(
                    Interaction.Style.HYDRO, withoutAdapter(interactor), adapted ? Map.of() : BY_WORDS));
        } else {
            readCheckers(points);
        }
        readValidator();
        readAddedFiles();
    }

    private void readCheckers(Map<String, BigDecimal> points) throws IOException {
        CheckerSpec checker = checker();
        // Only these two kinds print points; the others print a share.
        String option = config.get("checker_type").text().matches("lemon|kattis") ? "points" : "";
        if (checker instanceof CheckerSpec.Custom custom && custom.convention() == CheckerSpec.Convention.TESTLIB) {
            refuseCommands(custom.program());
            option = Programs.mentions(custom.program(), PARTIAL) ? CheckerSpec.WHOLE_POINTS : "";
        }
        Map<String, CheckerSpec> byTest = new LinkedHashMap<>();
        for (Map.Entry<String, BigDecimal> test : points.entrySet()) {
            byTest.put(
                    test.getKey(),
                    option.isEmpty()
                            ? checker
                            : Programs.withOption(
                                    checker, option, test.getValue().toPlainString()));
        }
        layout.checkers(byTest);
    }

    private void refuseCommands(SetterProgram program) throws IOException {
        layout.refuseIf(Programs.mentions(program, COMMAND), Message.of("package.checker-commands"));
    }

    private CheckerSpec checker() throws RequestException {
        String type = config.get("checker_type").text();
        String name = fileName("checker");
        if (type.matches("default|strict|")) {
            return new CheckerSpec.Lines(
                    type.equals("strict") ? CheckerSpec.Lines.Slack.NONE : CheckerSpec.Lines.Slack.HYDRO);
        }
        CheckerSpec.Convention convention = CONVENTIONS.get(type);
        if (convention == null) {
            layout.refuseIf(true, Message.of("package.checker-type", type));
            return CheckerSpec.TOKENS;
        }
        if (!name.isEmpty() && !name.contains(".")) {
            return name.equals("wcmp") ? CheckerSpec.TOKENS : new CheckerSpec.Stock(name);
        }
        if (layout.file(name).isEmpty()) {
            layout.refuseIf(true, Needs.ABSENT_CHECKER);
            return CheckerSpec.TOKENS;
        }
        return new CheckerSpec.Custom(
                convention, program(name), convention == CheckerSpec.Convention.TESTLIB ? BY_WORDS : Map.of());
    }

    private SetterProgram program(String name) throws RequestException {
        List<FileTree.Entry> files = new ArrayList<>(
                Programs.ofFile(layout, layout.programFile(name)).files());
        files.addAll(extraFiles("judge_extra_files"));
        return Programs.of(layout, name, files);
    }

    private List<FileTree.Entry> extraFiles(String key) throws RequestException {
        List<FileTree.Entry> files = new ArrayList<>();
        for (String name : config.get(key).texts()) {
            layout.refuseIf(Names.fileName(name).matches("(compile|execute)\\.sh"), Message.of("package.script", name));
            files.add(Programs.renamed(layout.programFile(name), Names.fileName(name)));
        }
        return files;
    }

    /** Hydro puts them beside a submission of any language. */
    private void readAddedFiles() throws IOException {
        if (readExportedGrader()) {
            return;
        }
        List<FileTree.Entry> files = extraFiles("user_extra_files");
        files.forEach(file ->
                layout.refuseIf(!Programs.isCode(file.name()), Message.of("package.file-at-run-time", file.name())));
        if (!files.isEmpty()) {
            layout.parts().graders = List.of(new GraderCode(Set.of(), files, "", ""));
        }
    }

    private void readValidator() {
        String name = fileName("validator");
        if (name.isEmpty()) {
            return;
        }
        layout.file(name)
                .ifPresentOrElse(
                        source -> {
                            layout.parts().validators.add(Programs.ofFile(layout, source));
                            layout.origins().addKeys(Part.VALIDATOR, "validator");
                        },
                        () -> layout.note(Message.of("package.lacks-program", name)));
    }

    /** A program is a file's name, or a map with the file and its language. */
    private String fileName(String key) {
        return config.get(key).harmless("lang").get("file").or(config.get(key)).text();
    }

    /** The script that {@code queens export} writes only builds the other files with a submission of their language. */
    private boolean readExportedGrader() throws IOException {
        List<String> names = config.get("user_extra_files").texts();
        if (!names.contains(BUILD_SCRIPT)
                || !layout.programFile(BUILD_SCRIPT).content().text().startsWith(OWN_SCRIPT)) {
            return false;
        }
        List<FileTree.Entry> files = new ArrayList<>();
        for (String name : names) {
            if (!name.equals(BUILD_SCRIPT)) {
                files.add(Programs.renamed(layout.programFile(name), name));
            }
        }
        layout.parts().graders = GraderCode.of(files);
        config.harmless("langs");
        layout.origins().addKeys(Part.CHECKER, "langs");
        layout.harmless(Pattern.quote(BUILD_SCRIPT));
        layout.origins().addFile(Part.CHECKER, layout.programFile(BUILD_SCRIPT).content());
        return true;
    }

    /** The lines that {@code queens export} puts before an interactor build only on Linux, and its exit status says the same. */
    private SetterProgram withoutAdapter(SetterProgram program) throws IOException {
        List<FileTree.Entry> files = new ArrayList<>();
        for (FileTree.Entry file : program.files()) {
            String text = file.content().text();
            int end = text.indexOf(ADAPTER_END);
            files.add(end < 0 ? file : Programs.edited(layout, file, text.substring(end + ADAPTER_END.length())));
        }
        return new SetterProgram(program.name(), files, program.arguments());
    }
}
