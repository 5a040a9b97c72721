package queens.spec.draft;

import java.util.Map;

/** A line of a layout, or a list of lines. */
sealed interface Piece {
    record Single(LineForm form) implements Piece {}

    /** Queries have a form for each first word. Lines that are all alike have one, under {@link #ALIKE}. */
    record Listing(Tally count, Map<String, LineForm> forms) implements Piece {
        static final String ALIKE = "";

        boolean isQueries() {
            return !forms.containsKey(ALIKE);
        }

        String kindOf(InputLines input, int line) {
            return isQueries() ? input.token(line, 0) : ALIKE;
        }
    }
}
