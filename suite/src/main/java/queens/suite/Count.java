package queens.suite;

import java.text.Normalizer;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The answer to a queens problem, as editors and spreadsheets save it. */
public final class Count {
    /** Normalising takes quadratic time on a run of combining marks. */
    private static final int MAX_LENGTH = 1000;

    private static final Pattern COUNT = Pattern.compile("\\A[\\s\\u200B]*+\"?(0|[1-9]\\d{0,17})\"?[\\s,;\\u200B]*+");

    private Count() {}

    /** Empty unless the text is one count and nothing else. */
    public static OptionalLong in(String text) {
        String stripped = text.strip();
        if (stripped.length() > MAX_LENGTH) {
            return OptionalLong.empty();
        }
        Matcher count = COUNT.matcher(Normalizer.normalize(stripped, Normalizer.Form.NFKC));
        return count.matches() ? OptionalLong.of(Long.parseLong(count.group(1))) : OptionalLong.empty();
    }

    /** Whether the text says something, and that is not one count. */
    public static boolean isSomethingElse(String text) {
        return !text.isBlank() && in(text).isEmpty();
    }
}
