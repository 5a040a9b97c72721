package queens.spec.draft;

import java.util.List;
import java.util.Locale;
import queens.support.Message;

/** A spec that accepts some inputs. All of it is a guess, and its comments say so. */
public record Draft(int inputs, String layout, List<String> bounds, List<String> patterns) {
    /** The text of a spec file, with its comments in this language. */
    public String in(Locale locale) {
        return comment(Message.of("draft.heading", inputs), locale) + layout + "\n\n"
                + comment(Message.of("draft.bounds"), locale) + String.join("\n", bounds) + "\n"
                + (patterns.isEmpty()
                        ? ""
                        : comment(Message.of("draft.patterns"), locale) + String.join("\n", patterns) + "\n");
    }

    private static String comment(Message message, Locale locale) {
        return "# " + message.in(locale) + "\n";
    }
}
