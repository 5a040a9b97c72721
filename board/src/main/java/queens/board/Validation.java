package queens.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.message.Messages;

/** The strict reading of an input: is it byte for byte canonical, and within the size bound? */
public sealed interface Validation {
    /** Nothing is wrong. */
    record Canonical(Input input) implements Validation {}

    /** Readable but not canonical; the reason names the first byte that is out of place. */
    record Untidy(Input input, Message why) implements Validation {
        public Untidy(Input input, String reason) {
            this(input, Messages.text(reason));
        }

        public String reason() {
            return why.toString();
        }

        /** Compares the English, so that one made from a string equals one that says the same. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Untidy untidy && input.equals(untidy.input) && reason().equals(untidy.reason());
        }

        @Override
        public int hashCode() {
            return 31 * input.hashCode() + reason().hashCode();
        }
    }

    /** Not a board, or one beyond the bound. */
    record Invalid(Message why) implements Validation {
        public Invalid(String reason) {
            this(Messages.text(reason));
        }

        public String reason() {
            return why.toString();
        }

        /** Compares the English, as {@link Untidy} does. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Invalid invalid && reason().equals(invalid.reason());
        }

        @Override
        public int hashCode() {
            return reason().hashCode();
        }
    }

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
