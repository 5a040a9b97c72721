package queens.cli.terminal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The language of prose.
 *
 * @param forPeople on the terminal and in pages
 * @param forPrograms inside CSV, JSON and JUnit, where only --lang changes it, so that a script gets the same everywhere
 */
public record UserLanguage(Locale forPeople, Locale forPrograms) {
    public static final UserLanguage ENGLISH = new UserLanguage(Locale.ENGLISH, Locale.ENGLISH);

    /** QUEENS_LANG, else the locale. The launcher passes that on, because it may have to replace it with C.UTF-8. */
    static UserLanguage ofSystem() {
        String name = Stream.of(System.getenv("QUEENS_LANG"), System.getProperty("queens.locale"))
                .filter(given -> given != null && !given.isEmpty())
                .findFirst()
                .orElseGet(() -> Locale.getDefault(Locale.Category.DISPLAY).getLanguage());
        return new UserLanguage(named(name).orElse(Locale.ENGLISH), Locale.ENGLISH);
    }

    /** Takes en, zh, and longer names such as zh-CN or zh_CN.UTF-8. */
    public static Optional<Locale> named(String name) {
        String language = name.split("[-_.]", -1)[0];
        return Stream.of(Locale.ENGLISH, Locale.CHINESE)
                .filter(known -> known.getLanguage().equalsIgnoreCase(language))
                .findAny();
    }

    /** Looks for --lang before the arguments are parsed, since help and usage errors need it too. */
    public UserLanguage overriddenBy(List<String> arguments) {
        UserLanguage chosen = this;
        for (int i = 0; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
            String argument = arguments.get(i);
            String value = argument.startsWith("--lang=")
                    ? argument.substring("--lang=".length())
                    : argument.equals("--lang") && i + 1 < arguments.size() ? arguments.get(i + 1) : "";
            chosen =
                    named(value).map(locale -> new UserLanguage(locale, locale)).orElse(chosen);
        }
        return chosen;
    }
}
