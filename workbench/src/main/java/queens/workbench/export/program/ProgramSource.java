package queens.workbench.export.program;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.checker.Language;
import queens.checker.Languages;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.parts.SetterProgram;
import queens.support.files.Names;
import queens.support.text.Excerpt;

/** The text of a setter's checker or validator. */
final class ProgramSource {
    static final String TESTLIB = "testlib.h";

    private static final Pattern INCLUDE = Pattern.compile("\\A\\h*+#\\h*+include\\h*+[\"<]([^\">]++)[\">]");
    private static final Pattern PARTIAL_SCORE = Pattern.compile(
            "(?<!\\w)(?:quitpi?\\h*+\\(|_pc\\h*+\\(|_points(?!\\w))|[\"'](?:points|partially correct)[ \"']");

    private final SetterProgram program;
    private final String language;
    private final Map<String, String> texts = new TreeMap<>();
    private final List<String> sources = new ArrayList<>();

    ProgramSource(SetterProgram program) throws IOException {
        this.program = program;
        Languages languages = Languages.builtIn();
        String found = "";
        for (FileTree.Entry file : program.files()) {
            texts.put(file.name(), file.content().text());
            String id = languages.of(file.name()).map(Language::id).orElse("");
            if (!id.isEmpty() && (found.isEmpty() || found.equals(id))) {
                found = id;
                sources.add(file.name());
            }
        }
        language = found;
        sources.sort(null);
    }

    String name() {
        return Excerpt.name(program.name());
    }

    /** Empty if it is unknown. */
    String language() {
        return language;
    }

    boolean isCOrCpp() {
        return language.equals("c") || language.equals("cpp");
    }

    List<String> arguments() {
        return program.arguments();
    }

    /** The files to compile, which leaves out the headers. */
    List<String> sources() {
        return sources;
    }

    /** Every file, with the bytes that it has. */
    Map<String, Content> files() {
        Map<String, Content> files = new TreeMap<>();
        program.files().forEach(file -> files.put(file.name(), file.content()));
        return files;
    }

    /** Whether the setter's own code has this text; a header such as testlib.h mentions everything. */
    boolean mentions(String text) {
        return sources.stream().anyMatch(source -> text(source).contains(text));
    }

    boolean usesTestlib() {
        return texts.values().stream()
                .flatMap(String::lines)
                .map(INCLUDE::matcher)
                .anyMatch(include ->
                        include.find() && Names.fileName(include.group(1)).equals(TESTLIB));
    }

    /** Whether it seems to give partial scores in testlib's way. Only running it on every output could tell for sure. */
    boolean givesPartialScores() {
        return sources.stream()
                .anyMatch(source -> PARTIAL_SCORE.matcher(text(source)).find());
    }

    Optional<Content> testlib() {
        return program.files().stream()
                .filter(file -> Names.fileName(file.name()).equals(TESTLIB))
                .map(FileTree.Entry::content)
                .findFirst();
    }

    /** The source that has the entry point; empty if that is unclear. */
    Optional<String> entry() {
        List<String> entries = sources.size() == 1
                ? sources
                : sources.stream()
                        .filter(source -> text(source).contains(language.equals("python") ? "__main__" : "void main")
                                || Names.withoutExtension(source).matches("main|__main__"))
                        .toList();
        return entries.size() == 1 ? Optional.of(entries.get(0)) : Optional.empty();
    }

    /** The program as one text, with its headers written into it; empty if it has several sources or needs arguments. */
    Optional<String> asOneFile(boolean withTestlib) {
        if (sources.size() != 1 || !arguments().isEmpty()) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder();
        append(sources.get(0), withTestlib, new HashSet<>(), text);
        return Optional.of(text.toString());
    }

    private void append(String file, boolean withTestlib, Set<String> written, StringBuilder out) {
        for (String line : text(file).lines().toList()) {
            Matcher include = INCLUDE.matcher(line);
            Optional<String> header = isCOrCpp() && include.find() ? header(include.group(1)) : Optional.empty();
            if (header.isEmpty()) {
                out.append(line).append('\n');
            } else if (!withTestlib && Names.fileName(header.get()).equals(TESTLIB)) {
                out.append("#include \"" + TESTLIB + "\"\n");
            } else if (written.add(header.get())) {
                append(header.get(), withTestlib, written, out);
            }
        }
    }

    private Optional<String> header(String included) {
        return texts.containsKey(included)
                ? Optional.of(included)
                : texts.keySet().stream()
                        .filter(file -> Names.fileName(file).equals(Names.fileName(included)))
                        .findFirst();
    }

    private String text(String file) {
        return texts.getOrDefault(file, "");
    }

    /** The class that a Java source starts at, which by Java's rule has the file's name. */
    String javaClass(String file) {
        String prefix = text(file)
                .lines()
                .filter(line -> line.startsWith("package "))
                .map(line -> line.replaceAll("^package |;.*| ", "") + ".")
                .findFirst()
                .orElse("");
        String named = Names.withoutExtension(Names.fileName(file));
        return prefix + (text(file).contains("class " + named) ? named : "Main");
    }
}
