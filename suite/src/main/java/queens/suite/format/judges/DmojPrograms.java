package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.SetterProgram;
import queens.support.Message;

/** The checkers and generators that DMOJ's init.yml names. */
final class DmojPrograms {
    private final Layout layout;

    /** Each program is made once, so that the tests that share it also share its build. */
    private final Map<List<List<String>>, SetterProgram> made = new HashMap<>();

    private final boolean binaryData;

    DmojPrograms(Layout layout, boolean binaryData) {
        this.binaryData = binaryData;
        this.layout = layout;
    }

    CheckerSpec checker(Settings checker, BigDecimal points) throws IOException {
        String name = checker.get("name").or(checker).text();
        Settings args = checker.get("args");
        if (name.isEmpty() || name.equals("standard")) {
            return CheckerSpec.TOKENS;
        }
        Map<String, String> options = new TreeMap<>();
        args.keys().forEach(key -> options.put(key, args.get(key).text()));
        if (binaryData) {
            options.put("binary_data", "true");
        }
        boolean bridged = name.equals("bridged");
        if (!bridged && !name.contains(".")) {
            return new CheckerSpec.Dmoj(name, options);
        }
        List<String> files = bridged ? args.get("files").texts() : List.of(name);
        if (files.isEmpty() || layout.file(files.get(0)).isEmpty()) {
            layout.refuseIf(true, Needs.ABSENT_CHECKER);
            return CheckerSpec.TOKENS;
        }
        SetterProgram program = program(files, bridged ? args.get("flags").texts() : List.of());
        return Programs.withPoints(
                new CheckerSpec.Custom(
                        bridged ? CheckerSpec.Convention.DMOJ_BRIDGED : CheckerSpec.Convention.DMOJ_PYTHON,
                        program,
                        options),
                points);
    }

    /** A generator is a file, a list of files, or a map with those under {@code source}. */
    SetterProgram generator(Settings generator, Settings arguments) throws IOException {
        List<String> files = generator.get("source").or(generator).texts();
        if (files.isEmpty()) {
            throw layout.missing(Message.of("package.lacks-program", "generator"));
        }
        return Programs.withArguments(
                program(files, generator.get("flags").texts()),
                (arguments.hasContent() ? arguments : generator.get("args")).texts());
    }

    private SetterProgram program(List<String> names, List<String> flags) throws IOException {
        SetterProgram program = made.get(List.of(names, flags));
        if (program == null) {
            List<FileTree.Entry> files = new ArrayList<>();
            for (String name : names) {
                FileTree.Entry file =
                        layout.file(name).orElseThrow(() -> layout.missing(Message.of("package.lacks-program", name)));
                for (FileTree.Entry each : Programs.ofFile(layout, file).files()) {
                    files.add(withDefinitions(each, flags));
                }
            }
            program = Programs.of(layout, names.get(0), files);
            made.put(List.of(names, flags), program);
        }
        return program;
    }

    /** A package may not choose the compiler's flags, but -D says the same as a line of source. */
    private FileTree.Entry withDefinitions(FileTree.Entry file, List<String> flags) throws IOException {
        String definitions = flags.stream()
                .filter(flag -> flag.startsWith("-D"))
                .map(flag -> "#define "
                        + (flag.contains("=") ? flag.substring(2).replaceFirst("=", " ") : flag.substring(2) + " 1")
                        + "\n")
                .collect(Collectors.joining());
        return definitions.isEmpty() || !Programs.isCFamily(file.name())
                ? file
                : Programs.edited(
                        layout, file, definitions + "#line 1\n" + file.content().text());
    }
}
