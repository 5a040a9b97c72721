package queens.support;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns keys into words. The key {@code area.name} is in {@code queens/messages/area.properties}, and in Chinese in
 * {@code area_zh.properties}. A text has {@code {0}} for its first argument, and {@code {0|test|tests}} for a word that
 * depends on whether that is 1.
 *
 * <p>MessageFormat is not used: it drops apostrophes, groups digits, and loads locale data that slows every start.
 */
public final class Bundles {
    private static final Pattern PLACE = Pattern.compile("\\{(\\d)(?:\\|([^|{}]*+)\\|([^|{}]*+))?}");
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private Bundles() {}

    public static boolean isChinese(Locale locale) {
        return locale.getLanguage().equals("zh");
    }

    public static ResourceBundle of(String area, Locale locale) {
        return ResourceBundle.getBundle(
                "queens.messages." + area, isChinese(locale) ? Locale.CHINESE : Locale.ROOT, NO_FALLBACK);
    }

    static String render(String key, List<Object> arguments, Locale locale) {

        return PLACE.matcher(of(key.substring(0, key.indexOf('.')), locale).getString(key))
                .replaceAll(place -> {
                    String value = Wording.of(arguments.get(Integer.parseInt(place.group(1))), locale);
                    return Matcher.quoteReplacement(
                            place.group(2) == null ? value : place.group(value.equals("1") ? 2 : 3));
                });
    }
}
