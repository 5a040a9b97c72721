package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Interaction;
import queens.suite.parts.SetterProgram;
import queens.support.Message;

/** The checkers and generators that DMOJ's init.yml names. */
final class DmojPrograms {
    private final Layout layout;

    /** Each program is made once, so that the tests that share it also share its build. */
    private final Map<List<List<String>>, SetterProgram> made = new HashMap<>();

    DmojPrograms(Layout layout) {
        this.layout = layout;
    }

    /** {@code endsBatch} says that a rejection makes DMOJ skip other tests of the batch, which then earns nothing. */
    CheckerSpec checker(Settings checker, BigDecimal points, boolean binaryData, boolean endsBatch) throws IOException {
        String name = checker.get("name").or(checker).text();
        Settings args = checker.harmless("args").get("args");
        if (name.isEmpty() || name.equals("standard")) {
            return CheckerSpec.DMOJ_STANDARD;
        }
        Map<String, String> options = options(args);
        if (binaryData) {
            options.put("binary_data", "true");
        }
        // Only these give points for an output that they reject.
        if (endsBatch && name.matches("linecount|linematches|.*\\..*")) {
            options.put(CheckerSpec.ENDS_BATCH, "true");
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

    /** Its output is unbuffered unless the package says otherwise, so it may well never flush. */
    Interaction interaction(Settings interactive) throws IOException {
        interactive.harmless("lang", "compiler_time_limit", "memory_limit", "preprocessing_time");
        List<String> names = interactive.get("files").texts();
        if (names.isEmpty()) {
            throw layout.missing(Message.of("package.lacks-program", "interactive.files"));
        }
        SetterProgram program = program(names, interactive.get("flags").texts());
        List<FileTree.Entry> files = new ArrayList<>(program.files());
        Settings unbuffered = interactive.get("unbuffered");
        if (!unbuffered.isPresent() || unbuffered.isSet()) {
            FileTree.Entry main = files.stream()
                    .filter(file -> Programs.isSource(file.name()))
                    .findFirst()
                    .orElse(files.get(0));
            files.set(
                    files.indexOf(main),
                    Programs.edited(
                            layout,
                            main,
                            DmojHarness.unbuffering(main.name())
                                    + main.content().text()));
        }
        Map<String, String> options = new TreeMap<>();
        Stream.of("type", "args_format_string", "feedback")
                .filter(key -> interactive.get(key).isPresent())
                .forEach(key -> options.put(key, interactive.get(key).text()));
        return new Interaction(Interaction.Style.DMOJ, new SetterProgram(program.name(), files, List.of()), options);
    }

    /** A list or a map is kept as JSON, which a checker's host and an export can both read. */
    private static Map<String, String> options(Settings args) {
        Map<String, String> options = new TreeMap<>();
        for (String key : args.keys()) {
            Settings value = args.get(key);
            options.put(key, value.isList() || value.isMap() || !value.isPresent() ? value.json() : value.text());
        }
        options.remove("args_format_string", "null");
        return options;
    }

    /** A generator is a file, a list of files, or a map with those under {@code source}. */
    SetterProgram generator(Settings generator, Settings arguments) throws IOException {
        generator.harmless("args", "language", "time_limit", "memory_limit", "compiler_time_limit");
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
                for (FileTree.Entry each :
                        Programs.ofFile(layout, layout.programFile(name)).files()) {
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
