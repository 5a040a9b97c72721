package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.suite.Content;
import queens.suite.RequestException;
import queens.support.files.Names;

/** The built-in languages, with a user's additions and changes. */
public final class Languages {
    private static final Set<String> PATTERNS =
            Set.of("entry", "mentions", "uses", "drop", "out_of_memory", "prepare_when");
    private static final Set<String> OTHER_KEYS = Set.of(
            "name",
            "extensions",
            "headers",
            "tool",
            "install",
            "locate",
            "version",
            "reads",
            "environment",
            "standards",
            "flags",
            "compile",
            "run",
            "includes_text",
            "header_flag",
            "c_comments",
            "folder_module",
            "time_factor",
            "extra_memory_mib",
            "hello",
            "prepare",
            "prepare_file",
            "prepare_text",
            "prepared_compile_flags",
            "prepared_run_flags");
    private static final Map<String, List<String>> PLACEHOLDERS = Map.of(
            "locate", List.of("tool"),
            "version", List.of("tool"),
            "prepare", List.of("tool", "tools", "standard"),
            "prepared_compile_flags", List.of("prepared"),
            "prepared_run_flags", List.of("prepared"),
            "compile", List.of("tool", "tools", "standard", "sources", "entry", "header_folders", "prepared_flags"),
            "run",
                    List.of(
                            "tool",
                            "program",
                            "build",
                            "entry",
                            "prepared_flags",
                            "memory_mib",
                            "heap_mib",
                            "stack_kib"));

    private final Map<String, Map<String, String>> definitions = new TreeMap<>();
    private final Map<String, Language> byId = new TreeMap<>();
    private final Map<String, Language> byExtension = new HashMap<>();

    private Languages() {}

    public static Languages builtIn() {
        try {
            return new Languages().add(new String(Resources.bytes("languages.properties"), UTF_8), false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The built-in languages, with the keys of a properties file laid over them. */
    public static Languages load(Path file) throws IOException {
        Content content = () -> Files.readAllBytes(file);
        try {
            return builtIn().add(content.text(), true);
        } catch (IllegalArgumentException e) {
            throw new RequestException(file + ": " + e.getMessage(), e);
        }
    }

    public List<Language> all() {
        return List.copyOf(byId.values());
    }

    /** The language of a source file, by its extension in any case. Notepad's extra {@code .txt} is looked through. */
    public Optional<Language> of(String fileName) {
        return Optional.ofNullable(byExtension.get(extension(fileName)));
    }

    static String extension(String fileName) {
        return Names.extension(Names.extension(fileName).equals(".txt") ? Names.withoutExtension(fileName) : fileName);
    }

    private Languages add(String text, boolean check) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(text));
        Map<String, Set<String>> changed = new TreeMap<>();
        for (String key : properties.stringPropertyNames()) {
            int dot = key.indexOf('.');
            if (dot < 1) {
                throw new IllegalArgumentException("expected a key such as cpp.flags, found \"" + key + "\"");
            }
            String id = key.substring(0, dot);
            definitions
                    .computeIfAbsent(id, any -> new HashMap<>())
                    .put(key.substring(dot + 1), properties.getProperty(key).strip());
            changed.computeIfAbsent(id, any -> new HashSet<>()).add(key.substring(dot + 1));
        }
        definitions.forEach((id, values) -> byId.put(id, new Language(id, values)));
        byExtension.clear();
        // Where two languages claim an extension, the one that this file gives it to wins.
        byId.values().stream()
                .sorted(Comparator.comparing(language ->
                        changed.getOrDefault(language.id(), Set.of()).contains("extensions")))
                .forEach(language -> language.words("extensions")
                        .forEach(extension -> byExtension.put(extension.toLowerCase(Locale.ROOT), language)));
        if (check) {
            changed.forEach((id, keys) -> check(requireNonNull(byId.get(id)), keys));
        }
        return this;
    }

    private static void check(Language language, Set<String> keys) {
        for (String key : keys) {
            if (PATTERNS.contains(key)) {
                Pattern.compile(language.text(key).replace("{stem}", "x").replace("{file}", "x"));
            } else if (!OTHER_KEYS.contains(key) && !language.definition().contains("{" + key + "}")) {
                throw new IllegalArgumentException("unknown key " + language + "." + key);
            }
        }
        for (String key : List.of("extensions", "tool", "run")) {
            require(!language.text(key).isEmpty(), language, key, "set");
        }
        require(
                language.words("extensions").stream().allMatch(word -> word.startsWith(".")),
                language,
                "extensions",
                "a list such as .pas .pp");
        require(
                language.text("time_factor").matches("(?=.*[1-9])\\d{1,3}(\\.\\d+)?|"),
                language,
                "time_factor",
                "a number above 0 and below 1000");
        require(
                language.text("extra_memory_mib").matches("\\d{0,5}"),
                language,
                "extra_memory_mib",
                "a whole number of MiB");
        for (String key : List.of("time_factor", "extra_memory_mib")) {
            require(!keys.contains(key) || !language.text(key).isEmpty(), language, key, "a number");
        }
        language.environment();
        PLACEHOLDERS.forEach((key, names) ->
                language.command(key, names.stream().collect(Collectors.toMap(name -> name, List::of))));
    }

    private static void require(boolean holds, Language language, String key, String what) {
        if (!holds) {
            throw new IllegalArgumentException(language + "." + key + " must be " + what);
        }
    }
}
