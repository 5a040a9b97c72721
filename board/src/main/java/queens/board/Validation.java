package queens.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import queens.support.Message;

/** The strict reading of an input: is it byte for byte canonical, and within the size bound? */
public sealed interface Validation {
    /** Nothing is wrong. */
    record Canonical(Input input) implements Validation {}

    /** Readable but not canonical; {@code why} names the first byte that is out of place. */
    record Untidy(Input input, Message why) implements Validation {}

    /** Not a board, or one beyond the bound. */
    record Invalid(Message why) implements Validation {}

    static Validation of(byte[] bytes, String source, Problem problem, int maxSize) {
        Input input;
        try {
            input = new BoardParser(source, problem, maxSize).input(bytes);
        } catch (BoardFormatException e) {
            return new Invalid(e.message());
        }
        return BoardFormatException.firstDifference(
                        source, input.canonicalText().getBytes(US_ASCII), bytes)
                .<Validation>map(why -> new Untidy(input, why))
                .orElse(new Canonical(input));
    }
}
