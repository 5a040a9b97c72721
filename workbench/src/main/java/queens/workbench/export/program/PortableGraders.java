package queens.workbench.export.program;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.checker.Language;
import queens.checker.Languages;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.parts.GraderCode;
import queens.suite.parts.SetterSources;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** The setter's code that is built with each submission, as each judge takes it. */
public final class PortableGraders {
    private static final Map<String, String> ICPC_LANGUAGES = Map.of(
            "c",
            "c",
            "cpp",
            "cpp",
            "java",
            "java",
            "python",
            "python3",
            "javascript",
            "javascript",
            "rust",
            "rust",
            "go",
            "go",
            "kotlin",
            "kotlin",
            "pascal",
            "pascal",
            "csharp",
            "csharp");
    /** A reader puts this before DMOJ's entry, as DMOJ's compiler would. */
    private static final String SIGNATURE = "#define SIGNATURE_GRADER 1\n#line 1\n";
    /** What DMOJ itself puts before a submission. */
    private static final Pattern DMOJ_PREFIX =
            Pattern.compile("#define SIGNATURE_GRADER 1\\n#include \"[^\"]++\"\\n(#define main \\w++\\n)?#line 1\\n");
    /** Stands for every language that has no grader of its own. */
    private static final String ANY = "";

    private final Map<String, GraderCode> byLanguage = new TreeMap<>();

    public PortableGraders(List<GraderCode> graders) {
        Languages languages = Languages.builtIn();
        for (GraderCode grader : graders) {
            if (grader.extensions().isEmpty()) {
                byLanguage.putIfAbsent(ANY, grader);
            }
            for (String extension : grader.extensions()) {
                byLanguage.putIfAbsent(
                        languages.of("a" + extension).map(Language::id).orElse(extension), grader);
            }
        }
    }

    public boolean isEmpty() {
        return byLanguage.isEmpty();
    }

    /** The files of {@code include/}. */
    public Map<String, Content> icpc(Consumer<Message> warn) throws IOException {
        Map<String, Content> files = new TreeMap<>();
        for (Map.Entry<String, GraderCode> entry : byLanguage.entrySet()) {
            String language = entry.getKey();
            GraderCode grader = entry.getValue();
            require(!hasText(grader), Message.of("export.why-grader-text"));
            require(
                    language.equals(ANY) || ICPC_LANGUAGES.containsKey(language),
                    Message.of("export.unknown-language"));
            String folder = ICPC_LANGUAGES.getOrDefault(language, "default") + "/";
            List<FileTree.Entry> sources = sources(grader);
            boolean hasMain = sources.stream().anyMatch(file -> file.name().matches("(?i)main\\..*"));
            boolean script = language.matches("python|javascript");
            // Where a program starts at one file, the judge takes the one that is called main.
            if (!hasMain && language.matches("java|kotlin")) {
                require(!mentions(grader, "main("), Message.of("export.why-grader-main"));
            }
            boolean rename = !hasMain
                    && script
                    && sources.stream().anyMatch(file -> file.name().startsWith("grader."));
            require(
                    !script || hasMain || rename || !mentions(grader, "solution"),
                    Message.of("export.why-grader-main"));
            for (FileTree.Entry file : grader.files()) {
                files.put(
                        folder + (rename ? file.name().replaceFirst("^grader\\.", "main.") : file.name()),
                        file.content());
            }
            if (importsSolution(language)) {
                warn.accept(Message.of(
                        "export.grader-module",
                        "solution" + Names.extension(sources.get(0).name())));
            }
        }
        warnOfOtherLanguages(warn);
        return files;
    }

    /** Whether a submission in this language must be in a file called solution. */
    public boolean importsSolution(String language) throws IOException {
        GraderCode grader = byLanguage.get(language);
        return grader != null && language.matches("python|javascript") && mentions(grader, "solution");
    }

    /** Hydro only copies extra files beside a submission, so sources among them need a script that builds them. */
    public PackedProgram hydro() throws IOException {
        Map<String, Content> files = new TreeMap<>();
        List<String> keys = new ArrayList<>();
        StringBuilder commands = new StringBuilder();
        boolean builds = false;
        for (Map.Entry<String, GraderCode> entry : byLanguage.entrySet()) {
            GraderCode grader = entry.getValue();
            require(!hasText(grader), Message.of("export.why-grader-text"));
            require(
                    entry.getKey().matches("c|cpp") || (entry.getKey().equals(ANY) && byLanguage.size() == 1),
                    onlyCAndCpp());
            for (FileTree.Entry file : grader.files()) {
                Content earlier = files.put(file.name(), file.content());
                require(
                        file.name().matches("(?!foo\\.|compile\\.sh|execute\\.sh)\\w[\\w.+-]*")
                                && (earlier == null
                                        || Arrays.equals(
                                                earlier.read(), file.content().read())),
                        Message.of("export.why-odd-word", Excerpt.name(file.name())));
            }
            String sources =
                    sources(grader).stream().map(file -> " " + file.name()).collect(Collectors.joining());
            builds = builds || !sources.isEmpty();
            if (entry.getKey().equals("c")) {
                keys.add("c");
                commands.append("c) gcc -O2 -o foo foo.c" + sources + " -lm ;;\n");
            } else if (entry.getKey().equals("cpp")) {
                keys.addAll(HydroPrograms.keysOf("cc"));
                commands.append("cc*) g++ -O2 -std=c++${year:-14} -o foo foo.cc" + sources + " -lm -I/include ;;\n");
            } else {
                require(sources.isEmpty(), Message.of("export.why-grader-for-any"));
            }
        }
        if (builds) {
            files.put(
                    "compile.sh",
                    Content.of(
                            "#!/bin/bash\n# queens builds the extra sources with each submission.\nyear=${HYDRO_LANG//[^0-9]/}\nyear=${year:0:2}\ncase $HYDRO_LANG in\n"
                                    + commands + "*) exit 1 ;;\nesac\n"));
        }
        Map<String, Object> settings = new TreeMap<>();
        if (!files.isEmpty()) {
            settings.put("user_extra_files", List.copyOf(files.keySet()));
        }
        if (!keys.isEmpty()) {
            settings.put("langs", keys);
        }
        return new PackedProgram(settings, files);
    }

    /** DMOJ builds one source and one header with a submission, in the submission's language, which is C or C++. */
    public PackedProgram dmoj(Consumer<Message> warn) throws IOException {
        if (isEmpty()) {
            return PackedProgram.NONE;
        }
        require(Set.of("c", "cpp").containsAll(byLanguage.keySet()), onlyCAndCpp());
        GraderCode grader = byLanguage.values().iterator().next();
        Matcher prefix = DMOJ_PREFIX.matcher(grader.before());
        boolean prefixed = prefix.matches();
        require(
                (prefixed || grader.before().isEmpty()) && grader.after().isEmpty(),
                Message.of("export.why-grader-text"));
        List<FileTree.Entry> headers = grader.files().stream()
                .filter(file -> SetterSources.isHeader(file.name()))
                .toList();
        List<FileTree.Entry> entries =
                grader.files().stream().filter(file -> !headers.contains(file)).toList();
        require(entries.size() == 1 && headers.size() < 2, Message.of("export.why-dmoj-grader"));
        String entry = entries.get(0).content().text();
        for (GraderCode other : byLanguage.values()) {
            require(
                    sources(other).size() == 1
                            && sources(other).get(0).content().text().equals(entry),
                    Message.of("export.why-dmoj-grader"));
        }
        String header = headers.isEmpty() ? "grader.h" : headers.get(0).name();
        String declarations = headers.isEmpty() ? "" : headers.get(0).content().text();
        // DMOJ includes the header, and a submission that was written for queens does so again.
        String guarded = prefixed
                ? declarations
                : "#ifndef QUEENS_GRADER_H\n#define QUEENS_GRADER_H\n" + declarations + "\n#endif\n";
        Map<String, Object> settings =
                new TreeMap<>(Map.of("entry", entries.get(0).name(), "header", header));
        if (!prefixed || prefix.group(1) == null) {
            settings.put("allow_main", true);
        }
        warnOfOtherLanguages(warn);
        return new PackedProgram(
                Map.of("signature_grader", settings),
                Map.of(
                        entries.get(0).name(),
                        Content.of(entry.startsWith(SIGNATURE) ? entry.substring(SIGNATURE.length()) : entry),
                        header,
                        Content.of(guarded)));
    }

    /** For each language, the text to put around a submission. One source in C or C++ can be such a text. */
    public Map<String, GraderCode> fps(Set<String> languages, Consumer<Message> warn) throws IOException {
        Map<String, GraderCode> texts = new TreeMap<>();
        for (Map.Entry<String, GraderCode> entry : byLanguage.entrySet()) {
            GraderCode grader = entry.getValue();
            if (grader.files().isEmpty() && !hasText(grader)) {
                continue;
            }
            require(
                    languages.contains(entry.getKey())
                            && (grader.files().isEmpty()
                                    || (entry.getKey().matches("c|cpp")
                                            && grader.files().size() == 1
                                            && sources(grader).size() == 1)),
                    Message.of("export.why-fps-grader"));
            String after = grader.after()
                    + (grader.files().isEmpty()
                            ? ""
                            : grader.files().get(0).content().text());
            texts.put(entry.getKey(), new GraderCode(grader.extensions(), List.of(), grader.before(), after));
        }
        if (!texts.isEmpty()) {
            warn.accept(Message.of("export.fps-grader"));
        }
        warnOfOtherLanguages(warn);
        return texts;
    }

    public Message name() {
        List<String> files = byLanguage.values().stream()
                .flatMap(grader -> grader.files().stream())
                .map(file -> Excerpt.name(file.name()))
                .distinct()
                .toList();
        return files.isEmpty()
                ? Message.of("export.the-added-code")
                : Message.of("export.the-grader", Messages.list(files));
    }

    private void warnOfOtherLanguages(Consumer<Message> warn) {
        if (!isEmpty() && !byLanguage.containsKey(ANY)) {
            warn.accept(Message.of(
                    "export.grader-languages",
                    Messages.list(byLanguage.keySet().stream()
                            .map(PortableChecker::languageName)
                            .toList())));
        }
    }

    private static Message onlyCAndCpp() {
        return Message.of("export.why-language", Messages.list(List.of("C", "C++")));
    }

    private static boolean hasText(GraderCode grader) {
        return !grader.before().isEmpty() || !grader.after().isEmpty();
    }

    private static List<FileTree.Entry> sources(GraderCode grader) {
        Languages languages = Languages.builtIn();
        return grader.files().stream()
                .filter(file -> !SetterSources.isHeader(file.name())
                        && languages.of(file.name()).isPresent())
                .toList();
    }

    private static boolean mentions(GraderCode grader, String text) throws IOException {
        for (FileTree.Entry file : sources(grader)) {
            if (file.content().text().contains(text)) {
                return true;
            }
        }
        return false;
    }

    private void require(boolean holds, Message why) throws RequestException {
        if (!holds) {
            throw new RequestException(Message.of("export.needs-checker", name(), why));
        }
    }
}
