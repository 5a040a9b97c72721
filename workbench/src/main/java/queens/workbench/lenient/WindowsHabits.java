package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.Resources;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Rewrites a submission so that it builds here as it did in Visual Studio or Dev-C++. Every line keeps its number. */
final class WindowsHabits {
    private static final String OWN_FOLDER = "queens_headers/";
    private static final String OWN_HEADER = "queens_windows.h";
    private static final String STRINGS_HEADER = "queens_strings.h";
    static final int MAX_BYTES = 1 << 20;
    private static final Pattern MISSING_FUNCTION = Pattern.compile(
            "(?:error: (?:use of undeclared identifier |(?:implicit declaration of|call to undeclared) function )?|undefined reference to )[‘'`]"
                    + "(_?((?:i|u?ll?|u?i64)toa|itoa_s|str(?:rev|upr|lwr|n?icmp|cmpi)))[’']");
    private static final Pattern HEADER = Pattern.compile(
            "(?i)#[ \\t]*+include[ \\t]*+[<\"]((?:stdafx|pch|conio|windows|tchar|sdkddkver|targetver|process|io|direct|framework)\\.h)[>\"]");
    private static final Pattern NAME = Pattern.compile(
            "(?<!\\w)(?:(?:[fs]?scanf|f?printf|sprintf|gets|fopen|freopen|strcpy|strcat|memcpy)_s|__int(?:16|32|64)|_?getche?|_countof|_TCHAR)(?!\\w)");
    private static final Pattern VOID_MAIN =
            Pattern.compile("(?<!\\w)void(\\s++)(?:main|_tmain)(?=\\s*+\\((\\s*+(?:void\\s*+)?\\))?)");
    private static final Pattern I64 = Pattern.compile("(%[-+0]?\\d{0,3}+)I64(?=[duxi])");
    private static final Pattern CPP_HEADER =
            Pattern.compile("#[ \\t]*+include[ \\t]*+<(?:iostream|cstdio|bits/stdc\\+\\+\\.h)>");
    private static final Pattern WAIT_FOR_A_KEY = Pattern.compile(
            "\\A([ \\t]*+)(?:(?:\\w++ *+= *+)?input\\([^()]*+\\)|(?:msvcrt\\.)?getw?ch\\(\\))[ \\t]*+(?:#.*+)?\\z");

    /** What Microsoft's iostream brings in by itself, by the functions that students use from it. */
    private static final Map<String, String> IMPLIED_HEADERS = new TreeMap<>(Map.of(
            "stdlib.h",
            "system|malloc|exit|abs",
            "string.h",
            "memset|memcpy|strlen|strcmp",
            "math.h",
            "sqrt|fabs|pow"));

    private final Set<String> found = new LinkedHashSet<>();
    private final Set<String> headers = new TreeSet<>();
    private final Map<FileTree.Entry, FileTree.Entry> originals = new HashMap<>();
    private final Submission submission;
    private final Languages languages;
    private final String compilerLog;
    private final IncludePaths includes;
    private final UnusedReturns returns;
    private final Submission adapted;

    /** A missing header, function or return is a habit only if the compiler missed it, which {@code compilerLog} shows. */
    WindowsHabits(Submission submission, Languages languages, String compilerLog) {
        this(submission, languages, compilerLog, true);
    }

    private WindowsHabits(Submission submission, Languages languages, String compilerLog, boolean mendReturns) {
        this.submission = submission;
        this.languages = languages;
        this.compilerLog = compilerLog;
        this.includes = new IncludePaths(
                submission.files().stream().map(FileTree.Entry::name).toList());
        Map<String, String> texts = new LinkedHashMap<>();
        Map<String, String> cppTexts = new LinkedHashMap<>();
        for (FileTree.Entry file : submission.files()) {
            String language = languageOf(file, languages);
            if (file.size() <= MAX_BYTES && language.matches("c|cpp|header|python|pypy")) {
                read(file).ifPresent(text -> {
                    texts.put(file.name(), text);
                    if (language.matches("cpp|header") || isMisnamed(language, text)) {
                        cppTexts.put(file.name(), text);
                    }
                });
            }
        }
        boolean isCpp = cppTexts.keySet().stream().anyMatch(name -> !isHeader(name));
        this.returns = new UnusedReturns(mendReturns && isCpp ? cppTexts : Map.of(), compilerLog);
        List<FileTree.Entry> files = new ArrayList<>();
        for (FileTree.Entry file : submission.files()) {
            String text = texts.get(file.name());
            FileTree.Entry changed = text == null ? file : adapt(file, text, languageOf(file, languages));
            files.add(changed);
            originals.put(changed, file);
        }
        // A student's own stdafx.h stays in use.
        submission.files().forEach(file -> headers.remove(Names.fileName(file.name())));
        found.addAll(headers);
        headers.forEach(name -> files.add(entry(OWN_FOLDER + name, standIn(name), Optional.empty())));
        Stream.of(OWN_HEADER, STRINGS_HEADER)
                .forEach(name -> files.add(
                        entry(OWN_FOLDER + name, Resources.text(WindowsHabits.class, name), Optional.empty())));
        this.adapted = found.isEmpty() && returns.functions().isEmpty() ? submission : submission.withFiles(files);
    }

    /** With those that the log of one more build shows. */
    WindowsHabits alsoFrom(String log) {
        return new WindowsHabits(submission, languages, compilerLog + "\n" + log);
    }

    /** The others, if a missing return is among them. */
    Optional<WindowsHabits> withoutReturns() {
        return returns.functions().isEmpty()
                ? Optional.empty()
                : Optional.of(new WindowsHabits(submission, languages, compilerLog, false));
    }

    boolean isEmpty() {
        return describe().isEmpty();
    }

    /** The habits as the source spells them, such as {@code scanf_s}. */
    List<Message> describe() {
        List<Message> habits = new ArrayList<>();
        if (!found.isEmpty()) {
            habits.add(Message.of("lenient.habits", Messages.list(List.copyOf(found))));
        }
        if (!returns.functions().isEmpty()) {
            habits.add(Message.of(
                    "lenient.no-return",
                    Messages.list(
                            returns.functions().stream().map(Excerpt::name).toList())));
        }
        return habits;
    }

    Submission adapted() {
        return adapted;
    }

    /** The student's own files for those that were built. */
    List<FileTree.Entry> originalsOf(List<FileTree.Entry> built) {
        return built.stream()
                .flatMap(file -> Stream.ofNullable(originals.get(file)))
                .toList();
    }

    private static String languageOf(FileTree.Entry file, Languages languages) {
        return languages.of(file.name()).map(Language::id).orElse(isHeader(file.name()) ? "header" : "");
    }

    private static boolean isHeader(String name) {
        return Names.extension(name).matches("(?i)\\.h(pp|h|xx)?");
    }

    private static boolean isMisnamed(String language, String text) {
        return language.equals("c") && CPP_HEADER.matcher(text).find();
    }

    private static Optional<String> read(FileTree.Entry file) {
        try {
            return Optional.of(file.content().text());
        } catch (IOException reportedByTheStrictBuild) {
            return Optional.empty();
        }
    }

    private FileTree.Entry adapt(FileTree.Entry file, String text, String language) {
        String changed = language.startsWith("py")
                ? python(text)
                : c(
                        includes.mend(
                                file.name(),
                                returns.applyTo(file.name(), text),
                                HEADER.asPredicate(),
                                path -> found.add(Excerpt.name(path))),
                        !language.equals("header"));
        boolean misnamed = isMisnamed(language, text);
        if (misnamed) {
            found.add("C++ (.c)");
        }
        return changed.equals(text) && !misnamed
                ? file
                : entry(
                        misnamed ? Names.withoutExtension(file.name()) + ".cpp" : file.name(),
                        changed,
                        file.modified());
    }

    private String c(String source, boolean isUnit) {
        HEADER.matcher(source).results().forEach(header -> headers.add(header.group(1)));
        List<String> names =
                NAME.matcher(source).results().map(MatchResult::group).toList();
        found.addAll(names);
        String text = source;
        if (I64.matcher(text).find()) {
            found.add("%I64d");
            text = I64.matcher(text).replaceAll("$1ll");
        }
        Matcher main = VOID_MAIN.matcher(text);
        if (main.find()) {
            found.add("void main");
            String arguments = main.group(2) == null ? "argc, argv" : "";
            text = main.replaceAll("void$1queens_main") + "\nint main(int argc, char **argv) { queens_main(" + arguments
                    + "); return 0; }\n";
        } else if (text.contains("_tmain")) {
            found.add("_tmain");
            text = text.replace("_tmain", "main");
        }
        List<String> included = new ArrayList<>(names.isEmpty() ? List.of() : List.of(OWN_HEADER));
        IMPLIED_HEADERS.forEach((header, functions) -> {
            if (isUnit
                    && Pattern.compile("error: [^\n]{0,40}[‘'](" + functions + ")[’']")
                            .matcher(compilerLog)
                            .find()) {
                found.add("#include <" + header + ">");
                included.add(header);
            }
        });
        StringBuilder preamble = new StringBuilder();
        included.forEach(header -> preamble.append("#include <").append(header).append(">\n"));
        Map<String, String> missing = new TreeMap<>();
        MISSING_FUNCTION
                .matcher(compilerLog)
                .results()
                .forEach(function -> missing.put(function.group(1), function.group(2)));
        missing.forEach((name, plain) -> {
            if (source.contains(name)) {
                found.add(name);
                preamble.append("#include <%s>\n#define %s queens_%s\n".formatted(STRINGS_HEADER, name, plain));
            }
        });
        return preamble.isEmpty() ? text : preamble + "#line 1\n" + text;
    }

    /** Only the last read can be a wait for a key. */
    private String python(String source) {
        String[] lines = source.split("\n", -1);
        for (int i = lines.length - 1; i >= 0; i--) {
            Matcher wait = WAIT_FOR_A_KEY.matcher(lines[i]);
            if (wait.matches() && Arrays.stream(lines, 0, i).anyMatch(line -> line.contains("print"))) {
                found.add(lines[i].contains("input") ? "input()" : "getch()");
                lines[i] = wait.group(1) + "pass";
                return String.join("\n", lines)
                        .replaceAll("(?m)^( *+)(import msvcrt|from msvcrt import .*+)$", "$1pass");
            }
            if (lines[i].contains("input(")) {
                break;
            }
        }
        return source;
    }

    private static String standIn(String header) {
        return header.equalsIgnoreCase("windows.h")
                ? Resources.text(WindowsHabits.class, "windows.h")
                : "#include <" + OWN_HEADER + ">\n";
    }

    private static FileTree.Entry entry(String name, String text, Optional<Instant> modified) {
        return new FileTree.Entry(name, text.getBytes(UTF_8).length, Content.of(text), Optional.empty(), modified);
    }
}
