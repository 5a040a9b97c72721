package queens.workbench.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import queens.support.Wording;

/** A JSON object in the making. Its fields stay in the order in which they were first put. */
final class JsonFields {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    /** The value is a string, number, boolean or message, other fields, or a list or an optional of those. */
    JsonFields put(String name, @Nullable Object value) {
        values.put(name, value);
        return this;
    }

    <T> JsonFields putEach(String name, List<T> items, Function<T, ?> convert) {
        return put(name, items.stream().map(convert).toList());
    }

    String text(Locale locale) {
        Gson gson = new GsonBuilder()
                .serializeNulls()
                .disableHtmlEscaping()
                .setPrettyPrinting()
                .create();
        return gson.toJson(element(this, locale)) + "\n";
    }

    private static JsonElement element(@Nullable Object value, Locale locale) {
        if (value instanceof JsonFields fields) {
            JsonObject object = new JsonObject();
            fields.values.forEach((name, field) -> object.add(name, element(field, locale)));
            return object;
        } else if (value instanceof List<?> items) {
            JsonArray array = new JsonArray();
            items.forEach(item -> array.add(element(item, locale)));
            return array;
        } else if (value instanceof Optional<?> optional) {
            return element(optional.orElse(null), locale);
        } else if (value instanceof Number number) {
            return new JsonPrimitive(number);
        } else if (value instanceof Boolean truth) {
            return new JsonPrimitive(truth);
        }
        return value == null ? JsonNull.INSTANCE : new JsonPrimitive(Wording.of(value, locale));
    }
}
