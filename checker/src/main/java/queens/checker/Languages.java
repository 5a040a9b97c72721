package queens.checker;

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
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.Resources;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;
import queens.support.text.SavedText;

/** The built-in languages, with a user's additions and changes. */
public final class Languages {
    /** Files from before these were built in define them in full, and built-in keys could break such a definition. */
    private static final Set<String> REPLACEABLE = Set.of("csharp", "go", "kotlin", "pascal", "pypy");

    private final Language executable = new Language("executable", Map.of());
    private final Map<String, Map<String, String>> valuesById = new TreeMap<>();
    private final Map<String, Language> byId = new TreeMap<>();
    private final Map<String, Language> byExtension = new HashMap<>();
    private final Set<String> assignedByUser = new HashSet<>();
    private boolean capitalCIsCpp;

    private Languages(String usersProperties) throws IOException {
        read(Resources.text(Languages.class, "languages.properties"));
        Map<String, Set<String>> changed = read(usersProperties);
        valuesById.forEach(this::define);
        // Where two languages claim an extension, the one that the user gives it to wins, and one with a first line
        // loses.
        byId.values().stream()
                .sorted(Comparator.comparing(
                        language -> language.text("first_line").isEmpty()))
                .forEach(this::claimExtensions);
        changed.forEach((id, keys) -> {
            Language language = requireNonNull(byId.get(id));
            LanguageValidator.check(language, keys);
            if (keys.contains("extensions")) {
                claimExtensions(language);
                assignedByUser.addAll(language.extensions());
            }
        });
    }

    /** The same languages, built in another way. */
    Languages(Languages usual, BuildVariant variant) {
        this(usual, (id, values) -> variant.applyTo(values));
    }

    private Languages(Languages usual, BiFunction<String, Map<String, String>, Map<String, String>> change) {
        assignedByUser.addAll(usual.assignedByUser);
        usual.valuesById.forEach((id, values) -> valuesById.put(id, change.apply(id, values)));
        valuesById.forEach(this::define);
        usual.byExtension.forEach(
                (extension, language) -> byExtension.put(extension, requireNonNull(byId.get(language.id()))));
    }

    public static Languages builtIn() {
        try {
            return new Languages("");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The built-in languages, with the keys of a properties file laid over them. */
    public static Languages load(Path file) throws IOException {
        try {
            return new Languages(SavedText.decodeLines(Files.readAllBytes(file)));
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("support.about", file, Messages.describe(e)), e);
        }
    }

    Languages withoutExtraTime() {
        return without("time_factor", id -> true);
    }

    /** {@code in} picks the languages by their ids. */
    Languages withoutExtraMemory(Predicate<String> in) {
        return without("extra_memory_mib", in);
    }

    private Languages without(String key, Predicate<String> in) {
        return new Languages(this, (id, values) -> {
            Map<String, String> rest = new HashMap<>(values);
            if (in.test(id)) {
                rest.remove(key);
            }
            return rest;
        });
    }

    /** Whether a C source may be C++: GCC takes {@code .C} for that, while on Windows it is just {@code .c}. */
    public boolean mayBeCpp(String fileName) {
        return (fileName.endsWith(".C") || fileName.endsWith(".C.txt")) && !assignedByUser.contains(".c");
    }

    /** The same languages, where each source that {@link #mayBeCpp} is. */
    public Languages withCapitalCForCpp() {
        Languages changed = new Languages(this, (id, values) -> values);
        changed.capitalCIsCpp = true;
        return changed;
    }

    public List<Language> all() {
        return List.copyOf(byId.values());
    }

    /** The language of a source file, by its extension in any case. */
    public Optional<Language> of(String fileName) {
        return Optional.ofNullable(
                capitalCIsCpp && mayBeCpp(fileName) ? byId.get("cpp") : byExtension.get(extension(fileName)));
    }

    /** The same, or else the first language that has headers with this extension. */
    public Optional<Language> ofSourceOrHeader(String fileName) {
        return of(fileName)
                .or(() -> all().stream()
                        .filter(language -> language.words("headers").contains(Names.extension(fileName)))
                        .findFirst());
    }

    /** The languages that a file's first line may ask for. None if the user gave its extension to one. */
    public List<Language> sharingExtensionOf(String fileName) {
        String extension = extension(fileName);
        return byId.values().stream()
                .filter(language -> !assignedByUser.contains(extension)
                        && language.extensions().contains(extension))
                .toList();
    }

    /** Stands in as the language of a program that is ready to run. */
    public Language executable() {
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
        byId.put(id, new Language(id, values));
    }

    private void claimExtensions(Language language) {
        language.extensions().forEach(extension -> byExtension.put(extension, language));
    }
}
