package queens.checker.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import queens.checker.Language;
import queens.checker.cache.BundledFiles;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;

/** The definitions of all languages, by id and by file extension. */
public final class LanguageTable {
    /** Files from before these were built in define them in full, and built-in keys could break such a definition. */
    private static final Set<String> REPLACEABLE = Set.of("csharp", "go", "kotlin", "pascal", "pypy");

    private final BiFunction<String, Map<String, String>, Language> newLanguage;
    private final LanguageDefinition executable;
    private final Map<String, Map<String, String>> valuesById = new TreeMap<>();
    private final Map<String, LanguageDefinition> byId = new TreeMap<>();
    private final Map<String, LanguageDefinition> byExtension = new HashMap<>();
    private final Set<String> assignedByUser = new HashSet<>();

    /**
     * The built-in languages, with a user's properties laid over them. Throws an {@link IllegalArgumentException} for a
     * mistake in those.
     *
     * @param newLanguage the constructor of {@link Language}, which is not public because that class is API
     */
    public LanguageTable(BiFunction<String, Map<String, String>, Language> newLanguage, String usersProperties)
            throws IOException {
        this.newLanguage = newLanguage;
        this.executable = new LanguageDefinition(newLanguage.apply("executable", Map.of()), Map.of());
        read(new String(BundledFiles.bytes("languages.properties"), UTF_8));
        Map<String, Set<String>> changed = read(usersProperties);
        valuesById.forEach(this::define);
        // Where two languages claim an extension, the one that the user gives it to wins, and one with a first line
        // loses.
        byId.values().stream()
                .sorted(Comparator.comparing(
                        language -> language.text("first_line").isEmpty()))
                .forEach(this::claimExtensions);
        changed.forEach((id, keys) -> {
            LanguageDefinition language = requireNonNull(byId.get(id));
            LanguageValidator.check(language, keys);
            if (keys.contains("extensions")) {
                claimExtensions(language);
                assignedByUser.addAll(language.extensions());
            }
        });
    }

    /** The same languages, built in another way. */
    public LanguageTable(LanguageTable usual, BuildVariant variant) {
        this.newLanguage = usual.newLanguage;
        this.executable = usual.executable;
        assignedByUser.addAll(usual.assignedByUser);
        usual.valuesById.forEach((id, values) -> define(id, variant.applyTo(values)));
        usual.byExtension.forEach(
                (extension, language) -> byExtension.put(extension, requireNonNull(byId.get(language.id()))));
    }

    public List<LanguageDefinition> all() {
        return List.copyOf(byId.values());
    }

    public Optional<LanguageDefinition> of(String fileName) {
        return Optional.ofNullable(byExtension.get(extension(fileName)));
    }

    /** The language that a source's first line asks for, among those that share its extension. */
    Optional<LanguageDefinition> namedByFirstLine(Source source) {
        String extension = extension(source.name());
        if (assignedByUser.contains(extension)) {
            return Optional.empty();
        }
        String line = source.text().lines().findFirst().orElse("");
        return byId.values().stream()
                .filter(language -> language.extensions().contains(extension))
                .filter(language -> language.pattern("first_line")
                        .filter(pattern -> BoundedText.matcher(pattern, line).find())
                        .isPresent())
                .findFirst();
    }

    /** Stands in as the language of a program that is ready to run. */
    public LanguageDefinition executable() {
        return executable;
    }

    /** The extension in lower case. Notepad's extra {@code .txt} is ignored, so {@code a.c.txt} gives {@code .c}. */
    public static String extension(String fileName) {
        return Names.extension(Names.extension(fileName).equals(".txt") ? Names.withoutExtension(fileName) : fileName);
    }

    /** Returns the keys that the text sets, by language. */
    private Map<String, Set<String>> read(String text) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(text));
        Map<String, Set<String>> changed = new TreeMap<>();
        for (String id : REPLACEABLE) {
            if (LanguageValidator.REQUIRED.stream().allMatch(key -> properties.containsKey(id + "." + key))) {
                valuesById.remove(id);
            }
        }
        for (String key : properties.stringPropertyNames()) {
            int dot = key.indexOf('.');
            if (dot < 1) {
                throw new InvalidValueException(Message.of("languages.bad-key", key));
            }
            String id = key.substring(0, dot);
            valuesById
                    .computeIfAbsent(id, any -> new HashMap<>())
                    .put(key.substring(dot + 1), properties.getProperty(key).strip());
            changed.computeIfAbsent(id, any -> new HashSet<>()).add(key.substring(dot + 1));
        }
        return changed;
    }

    private void define(String id, Map<String, String> values) {
        byId.put(id, new LanguageDefinition(newLanguage.apply(id, values), values));
    }

    private void claimExtensions(LanguageDefinition language) {
        language.extensions().forEach(extension -> byExtension.put(extension, language));
    }
}
