package queens.support;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something to tell a user. It becomes words only when it is shown, and no code can ask which message it is. */
public final class Message implements Wording {
    private static final String VERBATIM = "verbatim";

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

    /** A message that is only its argument, with no text from a bundle around it. */
    public static Message verbatim(Object argument) {
        return of(VERBATIM, argument);
    }

    /** The words in Simplified Chinese for a Chinese locale, and in English for any other. */
    @Override
    public String in(Locale locale) {
        return key.equals(VERBATIM) ? Wording.of(arguments.get(0), locale) : Bundles.render(key, arguments, locale);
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
