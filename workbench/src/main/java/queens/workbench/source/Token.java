package queens.workbench.source;

import java.util.Arrays;

/**
 * A word, number, string or symbol of a source.
 *
 * @param start its offset in the text
 * @param line from 1
 */
public record Token(Sort sort, String text, int start, int line) {
    /** Stands before the first token and after the last, so that looking around needs no bounds check. */
    static final Token NONE = new Token(Sort.SYMBOL, "", 0, 0);

    public enum Sort {
        WORD,
        NUMBER,
        STRING,
        SYMBOL
    }

    public int end() {
        return start + text.length();
    }

    public boolean is(String... texts) {
        return Arrays.asList(texts).contains(text);
    }

    public boolean isWord() {
        return sort == Sort.WORD;
    }
}
