package queens.suite;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;
import queens.support.files.Names;

/** A value in a YAML or JSON file. What is absent or of another type reads as empty. */
final class Settings {
    private final @Nullable Object value;

    private Settings(@Nullable Object value) {
        this.value = value;
    }

    static Settings read(Optional<FileTree.Entry> file) throws IOException {
        if (file.isEmpty()) {
            return new Settings(null);
        }
        String text = file.get().content().text();
        try {
            return new Settings(
                    Names.extension(file.get().name()).startsWith(".y")
                            ? new Yaml(new SafeConstructor(new LoaderOptions())).load(text)
                            : new Gson().fromJson(text, Object.class));
        } catch (YAMLException | JsonParseException | StackOverflowError e) {
            throw new RequestException(file.get().name() + " cannot be read: " + e.getMessage(), e);
        }
    }

    Settings get(String key) {
        return new Settings(value instanceof Map<?, ?> map ? map.get(key) : null);
    }

    boolean isSet() {
        return value != null && !value.equals(false) && !value.equals("");
    }

    /** Whether it is set, and not to an empty list or map. */
    boolean hasContent() {
        return (value instanceof Map || value instanceof List) ? !items().isEmpty() : isSet();
    }

    /** A map's keys. */
    List<String> keys() {
        return value instanceof Map<?, ?> map
                ? map.keySet().stream().map(key -> new Settings(key).scalar()).toList()
                : List.of();
    }

    /** The items of a list, or the values of a map. */
    List<Settings> items() {
        Collection<?> items =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return items.stream().map(Settings::new).toList();
    }

    /** A scalar, or a list's scalars with spaces between them. Nothing deeper is followed, since aliases can loop. */
    String text() {
        return value instanceof List
                ? items().stream().map(Settings::scalar).collect(Collectors.joining(" "))
                : scalar();
    }

    OptionalDouble number() {
        return isSet() ? OptionalDouble.of(parseNumber(text())) : OptionalDouble.empty();
    }

    static double parseNumber(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected a number, found \"" + text.strip() + "\"", e);
        }
    }

    private String scalar() {
        return value == null || value instanceof Map || value instanceof Collection ? "" : value.toString();
    }
}
