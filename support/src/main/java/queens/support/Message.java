package queens.support;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import queens.support.message.Bundles;

/** Something to tell a user, as a key with arguments. It becomes words only when it is shown. */
public final class Message {

    private final String key;
    private final List<Object> arguments;

    private Message(String key, List<Object> arguments) {
        this.key = key;
        this.arguments = arguments;
    }

    /** An argument may be another message. Anything else is shown as its {@code toString()}. */
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Says which message this is, whatever its wording. */
    public String key() {
        return key;
    }

    /** The words in Simplified Chinese for a Chinese locale, and in English for any other. */
    public String in(Locale locale) {
        return Bundles.render(key, arguments, locale);
    }

    /** The words in English. */
    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message message && key.equals(message.key) && arguments.equals(message.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + arguments.hashCode();
    }
}
