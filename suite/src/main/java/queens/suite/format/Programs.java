package queens.suite.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.SetterProgram;
import queens.support.Lists;
import queens.support.files.Names;

/** Makes a setter's programs out of a package's files. */
public final class Programs {
    private static final String TESTLIB = "testlib.h";
    private static final List<String> C_FAMILY = List.of(".cpp", ".cc", ".cxx", ".c++", ".c");
    private static final List<String> HEADERS = List.of(".h", ".hh", ".hpp", ".hxx");

    /** The fastest and most widely installed first. */
    private static final List<String> SOURCES =
            Lists.concat(C_FAMILY, List.of(".java", ".py", ".rs", ".go", ".kt", ".pas", ".cs", ".js"));

    private static final Map<String, String> EXTENSIONS = Map.ofEntries(
            Map.entry("c", ".c"),
            Map.entry("c++", ".cpp"),
            Map.entry("cc", ".cpp"),
            Map.entry("cpp", ".cpp"),
            Map.entry("java", ".java"),
            Map.entry("python", ".py"),
            Map.entry("python3", ".py"),
            Map.entry("py", ".py"),
            Map.entry("pascal", ".pas"),
            Map.entry("pas", ".pas"),
            Map.entry("go", ".go"),
            Map.entry("golang", ".go"),
            Map.entry("c#", ".cs"),
            Map.entry("cs", ".cs"),
            Map.entry("javascript", ".js"),
            Map.entry("js", ".js"),
            Map.entry("kotlin", ".kt"),
            Map.entry("rust", ".rs"));

    private Programs() {}

    public static FileTree.Entry renamed(FileTree.Entry file, String name) {
        return new FileTree.Entry(name, file.size(), file.content(), file.path());
    }

    /** A file whose text lies inside another, as a checker's does in FPS. */
    public static FileTree.Entry ofText(String name, String text) {
        return new FileTree.Entry(name, text.getBytes(UTF_8).length, Content.of(text), Optional.empty());
    }

    /** The same file with other text. */
    public static FileTree.Entry edited(Layout layout, FileTree.Entry file, String text) {
        FileTree.Entry edited = ofText(file.name(), text);
        layout.origins().edited(file.content(), edited.content());
        return edited;
    }

    public static boolean isSource(String name) {
        return SOURCES.contains(Names.extension(name));
    }

    public static boolean isCFamily(String name) {
        return C_FAMILY.contains(Names.extension(name));
    }

    /** The extension for a language as FPS or QDUOJ names it. */
    public static Optional<String> extensionOf(String language) {
        return Optional.ofNullable(EXTENSIONS.get(language.toLowerCase(Locale.ROOT)));
    }

    /** A program of one source in the tree. C and C++ get the headers that lie beside it. */
    public static SetterProgram ofFile(Layout layout, FileTree.Entry source) {
        String folder = Names.folder(source.name());
        List<FileTree.Entry> files = new ArrayList<>(List.of(renamed(source, Names.fileName(source.name()))));
        if (isCFamily(source.name())) {
            layout.tree().files().values().stream()
                    .filter(file -> file.name().startsWith(folder) && HEADERS.contains(Names.extension(file.name())))
                    .forEach(file -> files.add(renamed(file, file.name().substring(folder.length()))));
        }
        return of(
                layout,
                source.name().startsWith(layout.root())
                        ? source.name().substring(layout.root().length())
                        : source.name(),
                files);
    }

    /** A program of these files. C and C++ also get the package's testlib.h, wherever it lies. */
    public static SetterProgram of(Layout layout, String name, List<FileTree.Entry> sources) {
        Map<String, FileTree.Entry> files = new LinkedHashMap<>();
        sources.forEach(file -> files.putIfAbsent(file.name(), file));
        if (files.keySet().stream().anyMatch(Programs::isCFamily)
                && files.keySet().stream().map(Names::fileName).noneMatch(TESTLIB::equals)) {
            layout.tree().files().values().stream()
                    .filter(file -> file.name().startsWith(layout.scope())
                            && Names.fileName(file.name()).equals(TESTLIB))
                    .findFirst()
                    .ifPresent(file -> files.put(TESTLIB, renamed(file, TESTLIB)));
        }
        return new SetterProgram(name, List.copyOf(files.values()), List.of());
    }

    public static SetterProgram withArguments(SetterProgram program, List<String> arguments) {
        return new SetterProgram(program.name(), program.files(), List.copyOf(arguments));
    }

    /** A checker that is told what its test is worth, on the scale of the scores that it prints. */
    public static CheckerSpec withPoints(CheckerSpec spec, BigDecimal points) {
        return withOption(spec, "points", points.stripTrailingZeros().toPlainString());
    }

    /** A checker's program with one more option. Any other comparison stays as it is. */
    public static CheckerSpec withOption(CheckerSpec spec, String name, String value) {
        if (!(spec instanceof CheckerSpec.Custom custom)) {
            return spec;
        }
        Map<String, String> options = new TreeMap<>(custom.options());
        options.put(name, value);
        return new CheckerSpec.Custom(custom.convention(), custom.program(), options);
    }

    /** Whether the setter's own sources, and not testlib, have a match. */
    public static boolean mentions(SetterProgram program, Pattern words) throws IOException {
        for (FileTree.Entry file : program.files()) {
            if (isCode(file.name())
                    && !Names.fileName(file.name()).equals(TESTLIB)
                    && words.matcher(file.content().text()).find()) {
                return true;
            }
        }
        return false;
    }

    /** A source or a header. */
    public static boolean isCode(String name) {
        return isSource(name) || HEADERS.contains(Names.extension(name));
    }

    /** Adds a right program whose text a package holds. False if its language is unknown. */
    public static boolean addAccepted(Layout layout, String language, String code) {
        Optional<String> extension = extensionOf(language);
        extension.ifPresent(known -> {
            String name = "accepted/solution" + (layout.examples().size() + 1)
                    + (known.equals(".java") ? "/Main.java" : known);
            layout.addExample(name, ofText(name, code));
        });
        return extension.isPresent();
    }

    /**
     * Makes an accepted example the problem's solution, unless the package has named one. {@code submissions.yaml} may
     * call one the model, and may allow others to fail.
     */
    public static void chooseSolution(Layout layout) throws IOException {
        if (layout.parts().solution.isPresent()) {
            return;
        }
        Settings demands =
                Settings.read(Optional.ofNullable(layout.examples().get("submissions.yaml")), Settings.Yaml.V1_2);
        layout.examples().keySet().stream()
                .filter(name -> name.startsWith("accepted/") && isSource(name))
                .filter(name -> about(name, demands, "permitted").allMatch("AC"::equals))
                .min(Comparator.comparing((String name) ->
                                about(name, demands, "model_solution").noneMatch("true"::equals))
                        .thenComparingInt(name -> SOURCES.indexOf(Names.extension(name))))
                .ifPresent(source -> {
                    String name = "accepted/" + Names.parts(source).get(1);
                    List<FileTree.Entry> files = layout.examples().entrySet().stream()
                            .filter(file ->
                                    file.getKey().equals(name) || file.getKey().startsWith(name + "/"))
                            .map(file -> renamed(
                                    file.getValue(),
                                    file.getKey().equals(name)
                                            ? Names.fileName(name)
                                            : file.getKey().substring(name.length() + 1)))
                            .toList();
                    layout.parts().solution = Optional.of(new SetterProgram(name, files, List.of()));
                });
    }

    private static Stream<String> about(String example, Settings demands, String key) {
        return Glob.keysAbout(example, demands).stream()
                .flatMap(pattern -> demands.get(pattern).get(key).texts().stream());
    }
}
