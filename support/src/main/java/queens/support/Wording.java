package queens.support;

import java.util.Locale;

/** Something that becomes words once the reader's language is known. A message's argument may be one. */
public interface Wording {
    String in(Locale locale);

    /** The words of a wording, and the {@code toString()} of anything else. */
    static String of(Object argument, Locale locale) {
        return argument instanceof Wording wording ? wording.in(locale) : argument.toString();
    }
}
