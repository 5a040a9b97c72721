package queens.suite.format;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.YAMLException;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** A value in a YAML or JSON file. What is absent or of another type reads as empty. It remembers which keys were asked for. */
public final class Settings {
    public static final Settings NONE = new Settings(null, new IdentityHashMap<>());

    private static final int MAX_YAML_MIB = 4;
    private static final int MAX_JSON_MIB = 16;

    private static final int MOST_DEPTH = 12;

    private final @Nullable Object value;

    /** For each map in the file, its keys that have been read: true where all below a key is settled too. */
    private final IdentityHashMap<Object, Map<String, Boolean>> asked;

    /** The version that a judge's own parser reads. */
    public enum Yaml {
        V1_1,
        V1_2
    }

    private Settings(@Nullable Object value, IdentityHashMap<Object, Map<String, Boolean>> asked) {
        this.asked = asked;
        this.value = value;
    }

    public static Settings read(Optional<FileTree.Entry> file) throws IOException {
        return read(file, Yaml.V1_1);
    }

    public static Settings read(Optional<FileTree.Entry> file, Yaml version) throws IOException {
        if (file.isEmpty()) {
            return NONE;
        }
        return read(file.get(), Names.extension(file.get().name()).startsWith(".y"), version, true);
    }

    /** A YAML file of our own, whatever it is called. No other program reads it, so a key that stands twice is a mistake. */
    public static Settings readStrictly(FileTree.Entry file) throws IOException {
        return read(file, true, Yaml.V1_2, false);
    }

    private static Settings read(FileTree.Entry file, boolean isYaml, Yaml version, boolean keysMayRepeat)
            throws IOException {
        String name = file.name();
        int mostMib = isYaml ? MAX_YAML_MIB : MAX_JSON_MIB;
        if (file.size() > mostMib << 20) {
            throw new RequestException(Message.of("package.settings-too-large", name, mostMib));
        }
        String text = file.content().text();
        try {
            return new Settings(
                    isYaml
                            ? YamlDocument.parse(name, text, version, keysMayRepeat)
                            : new Gson().fromJson(text, Object.class),
                    new IdentityHashMap<>());
        } catch (YAMLException | JsonParseException | StackOverflowError e) {
            throw new RequestException(Message.of("package.unreadable", name, String.valueOf(e.getMessage())), e);
        } catch (InvalidValueException e) {
            throw new RequestException(Message.of("support.about", name, Messages.describe(e)), e);
        }
    }

    /** The key's value in the first of these that has it. */
    public static Settings nearest(List<Settings> nearestFirst, String key) {
        return nearestFirst.stream()
                .map(settings -> settings.get(key))
                .filter(Settings::isPresent)
                .findFirst()
                .orElse(NONE);
    }

    /** Whether it has any value, even an empty one. */
    public boolean isPresent() {
        return value != null;
    }

    public boolean isList() {
        return value instanceof List;
    }

    public boolean isMap() {
        return value instanceof Map;
    }

    /** This value, or the other if this is absent. */
    public Settings or(Settings other) {
        return isPresent() ? this : other;
    }

    /** A list's scalars, or a scalar as a list of one. */
    public List<String> texts() {
        return isList()
                ? items().stream().map(Settings::scalar).toList()
                : scalar().isEmpty() ? List.of() : List.of(scalar());
    }

    /** A list's scalars, or a scalar's words. */
    public List<String> words() {
        return isList()
                ? texts()
                : scalar().isBlank() ? List.of() : List.of(scalar().strip().split("\\s+", -1));
    }

    public Optional<BigDecimal> points() {
        return isSet() ? Optional.of(Scores.parse(text())) : Optional.empty();
    }

    public Settings get(String key) {
        mark(key, false);
        return inner(value instanceof Map<?, ?> map ? map.get(key) : null);
    }

    /** Says that these keys, and all below them, can change no verdict or score. */
    public Settings harmless(String... keys) {
        Stream.of(keys).forEach(key -> mark(key, true));
        return this;
    }

    /** The keys that have a value but were never asked for, each with the keys above it, such as {@code limits.output}. */
    public Set<String> leftOver() {
        Set<String> left = new LinkedHashSet<>();
        addLeftOver("", 0, Collections.newSetFromMap(new IdentityHashMap<>()), left);
        return left;
    }

    private void addLeftOver(String path, int depth, Set<Object> seen, Set<String> left) {
        // Aliases can repeat a value any number of times, or put it inside itself.
        if (depth > MOST_DEPTH || !(isMap() || isList()) || !seen.add(value)) {
            return;
        }
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, below) -> {
                Boolean settled =
                        asked.getOrDefault(map, Map.of()).get(inner(key).scalar());
                if (settled == null && below != null) {
                    left.add(path + inner(key).scalar());
                } else if (settled != null && !settled) {
                    inner(below).addLeftOver(path + inner(key).scalar() + ".", depth + 1, seen, left);
                }
            });
        } else {
            items().forEach(item -> item.addLeftOver(path, depth + 1, seen, left));
        }
    }

    private void mark(String key, boolean settled) {
        if (isMap()) {
            asked.computeIfAbsent(value, any -> new HashMap<>()).merge(key, settled, Boolean::logicalOr);
        }
    }

    private Settings inner(@Nullable Object other) {
        return new Settings(other, asked);
    }

    public boolean isSet() {
        return value != null && !value.equals(false) && !value.equals("");
    }

    /** Whether it is set, and not to an empty list or map. */
    public boolean hasContent() {
        return (value instanceof Map || value instanceof List)
                ? !(value.equals(Map.of()) || value.equals(List.of()))
                : isSet();
    }

    /** A map's keys. */
    public List<String> keys() {
        return value instanceof Map<?, ?> map
                ? map.keySet().stream().map(key -> inner(key).scalar()).toList()
                : List.of();
    }

    /** The items of a list, or the values of a map, whose keys then count as read. */
    public List<Settings> items() {
        keys().forEach(key -> mark(key, false));
        Collection<?> items =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return items.stream().map(this::inner).toList();
    }

    /** A scalar, or a list's scalars with spaces between them. Nothing deeper is followed, since aliases can loop. */
    public String text() {
        if (!isList()) {
            return scalar();
        }
        List<String> parts = texts();
        // Aliases can repeat a long text any number of times.
        if (parts.stream().mapToLong(String::length).sum() > MAX_JSON_MIB << 20) {
            throw new InvalidValueException(Message.of("package.value-too-long", MAX_JSON_MIB));
        }
        return String.join(" ", parts);
    }

    public OptionalDouble number() {
        return isSet() ? OptionalDouble.of(parseNumber(text())) : OptionalDouble.empty();
    }

    public static double parseNumber(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new InvalidValueException(Message.of("package.not-a-number", Excerpt.line(text, 40)));
        }
    }

    private String scalar() {
        return value == null || value instanceof Map || value instanceof Collection ? "" : value.toString();
    }

    /** Settings that a reader has worked out from a file of another kind: maps, lists and texts. */
    public static Settings of(Object value) {
        return new Settings(value, new IdentityHashMap<>());
    }

    /** The value as JSON, in which a text that spells a number is that number. */
    public String json() {
        StringBuilder json = new StringBuilder();
        appendJson(json, 0);
        return json.toString();
    }

    private void appendJson(StringBuilder json, int depth) {
        // Aliases can repeat a value any number of times, or put it inside itself.
        if (depth > MOST_DEPTH || json.length() > MAX_JSON_MIB << 20) {
            throw new InvalidValueException(Message.of("package.value-too-long", MAX_JSON_MIB));
        }
        if (!isMap() && !isList()) {
            boolean bare =
                    !(value instanceof String text) || text.matches("-?(0|[1-9]\\d*+)(\\.\\d++)?([eE][-+]?\\d++)?");
            json.append(bare ? String.valueOf(value) : new JsonPrimitive(scalar()));
            return;
        }
        List<String> keys = keys();
        List<Settings> items = items();
        json.append(isMap() ? '{' : '[');
        for (int i = 0; i < items.size(); i++) {
            json.append(i > 0 ? ", " : "").append(isMap() ? new JsonPrimitive(keys.get(i)) + ": " : "");
            items.get(i).appendJson(json, depth + 1);
        }
        json.append(isMap() ? '}' : ']');
    }
}
