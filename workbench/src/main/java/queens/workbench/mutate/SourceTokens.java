package queens.workbench.mutate;

import java.util.List;
import queens.checker.Language;

/** The tokens of a source, for those who only read it. */
public final class SourceTokens {
    private SourceTokens() {}

    /** Comments, includes and imports give none. */
    public static List<Token> of(String text, Language language) {
        return Tokenizer.split(text, Dialect.of(language));
    }
}
