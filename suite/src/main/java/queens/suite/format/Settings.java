package queens.suite.format;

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
import queens.suite.FileTree;
import queens.suite.RequestException;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;

/** A value in a YAML or JSON file. What is absent or of another type reads as empty. */
public final class Settings {
    private final @Nullable Object value;

    private Settings(@Nullable Object value) {
        this.value = value;
    }

    public static Settings read(Optional<FileTree.Entry> file) throws IOException {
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
            throw new RequestException(
                    Message.of("package.unreadable", file.get().name(), String.valueOf(e.getMessage())), e);
        }
    }

    public Settings get(String key) {
        return new Settings(value instanceof Map<?, ?> map ? map.get(key) : null);
    }

    boolean isSet() {
        return value != null && !value.equals(false) && !value.equals("");
    }

    /** Whether it is set, and not to an empty list or map. */
    public boolean hasContent() {
        return (value instanceof Map || value instanceof List) ? !items().isEmpty() : isSet();
    }

    /** A map's keys. */
    public List<String> keys() {
        return value instanceof Map<?, ?> map
                ? map.keySet().stream().map(key -> new Settings(key).scalar()).toList()
                : List.of();
    }

    /** The items of a list, or the values of a map. */
    public List<Settings> items() {
        Collection<?> items =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return items.stream().map(Settings::new).toList();
    }

    /** A scalar, or a list's scalars with spaces between them. Nothing deeper is followed, since aliases can loop. */
    public String text() {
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
            throw new InvalidValueException(Message.of("package.not-a-number", text.strip()));
        }
    }

    private String scalar() {
        return value == null || value instanceof Map || value instanceof Collection ? "" : value.toString();
    }
}
