package queens.spec.notation;

import java.util.List;

/**
 * A piece of a line.
 *
 * @param text in its plainest spelling: {@code <=} for {@code \le}
 * @param column where it starts, from 1
 */
record Lexeme(Kind kind, String text, int column) {
    enum Kind {
        NAME,
        NUMBER,
        SYMBOL,
        /** What follows "has only", as it was written. */
        CHARACTERS,
        END
    }

    boolean is(String... texts) {
        return kind != Kind.CHARACTERS && List.of(texts).contains(text);
    }
}
