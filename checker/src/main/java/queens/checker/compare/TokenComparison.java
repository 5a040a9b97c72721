package queens.checker.compare;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.support.text.TestText;

/** Compares token by token, and names the first difference. */
public record TokenComparison(TokenRule rule, Spacing spacing) implements Comparison {
    /** How much the white space between tokens matters. */
    public enum Spacing {
        ANY,
        /** The same tokens share a line. Empty lines do not count. */
        LINES,
        /** Each token is on the line that it has in the answer. */
        LINE_NUMBERS,
        /** The same lines, but for spaces at their ends and empty lines at the end. */
        AS_DRAWN,
        /** Byte for byte, except on Windows, where programs print CRLF for a line end. */
        EXACT
    }

    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) {
        TokenCursor expected = new TokenCursor(answer);
        TokenCursor printed = new TokenCursor(output);
        if (Arrays.equals(answer, output) || !findDifference(expected, printed)) {
            return Outcome.ACCEPTED;
        }
        if (!isSameToken(expected, printed)) {
            return Outcome.wrong(Difference.ofTokens(expected, printed))
                    .at(Mismatch.at(Span.of(expected), Span.of(printed)).with(Slip.of(this, expected, printed)));
        }
        if (spacing == Spacing.EXACT) {
            return Outcome.wrong(Difference.ofSpaces(expected, printed))
                    .at(gapMismatch(expected, printed).orElseThrow());
        }
        if (spacing == Spacing.AS_DRAWN && expected.lineEnds() == printed.lineEnds()) {
            return Outcome.wrong(Difference.ofSpaces(expected, printed))
                    .at(Mismatch.at(
                            new Span(answer, indentStart(expected), expected.end),
                            new Span(output, indentStart(printed), printed.end)));
        }
        return Outcome.wrong(Difference.ofLineEnds(expected, printed)).at(Difference.inLineEnds(expected, printed));
    }

    boolean accepts(byte[] answer, byte[] output) {
        return !findDifference(new TokenCursor(answer), new TokenCursor(output));
    }

    static Optional<Mismatch> firstDifferentTokens(byte[] answer, byte[] output) {
        TokenCursor expected = new TokenCursor(answer);
        TokenCursor printed = new TokenCursor(output);
        return new TokenComparison(TokenRule.EXACT, Spacing.ANY).findDifference(expected, printed)
                ? Optional.of(Mismatch.at(Span.of(expected), Span.of(printed)))
                : Optional.empty();
    }

    /** Moves both cursors to the first tokens that differ or are spaced differently, if there are any. */
    private boolean findDifference(TokenCursor expected, TokenCursor printed) {
        do {
            expected.next();
            printed.next();
            if (!isSameToken(expected, printed) || !isSpacedAlike(expected, printed)) {
                return true;
            }
        } while (expected.hasToken());
        return false;
    }

    private boolean isSameToken(TokenCursor expected, TokenCursor printed) {
        return expected.sameBytes(printed)
                || (expected.hasToken()
                        && printed.hasToken()
                        && (rule.allows(expected, printed) || sameWord(expected, printed)));
    }

    /** Either encoding needs at most twice the other's bytes, which spares a huge token its copies. */
    static boolean sameWord(TokenCursor expected, TokenCursor printed) {
        return printed.length() <= 2L * expected.length()
                && IntStream.range(expected.start, expected.end).anyMatch(at -> expected.bytes[at] < 0)
                && TestText.sameWords(
                        Arrays.copyOfRange(expected.bytes, expected.start, expected.end),
                        Arrays.copyOfRange(printed.bytes, printed.start, printed.end));
    }

    private boolean isSpacedAlike(TokenCursor expected, TokenCursor printed) {
        if (spacing == Spacing.ANY) {
            return true;
        }
        if (spacing == Spacing.EXACT) {
            return gapMismatch(expected, printed).isEmpty();
        }
        if (!expected.hasToken()) {
            return true;
        }
        if (spacing == Spacing.AS_DRAWN) {
            return expected.lineEnds() == printed.lineEnds()
                    && Arrays.equals(
                            expected.bytes,
                            indentStart(expected),
                            expected.start,
                            printed.bytes,
                            indentStart(printed),
                            printed.start);
        }
        return spacing == Spacing.LINES
                ? expected.number() == 1 || (expected.lineEnds() > 0) == (printed.lineEnds() > 0)
                : expected.line() == printed.line();
    }

    /** Where the white space before a token starts, on the token's own line. */
    private static int indentStart(TokenCursor cursor) {
        int at = cursor.start;
        while (at > cursor.gap && cursor.bytes[at - 1] != '\n' && cursor.bytes[at - 1] != '\r') {
            at--;
        }
        return at;
    }

    private static Optional<Mismatch> gapMismatch(TokenCursor expected, TokenCursor printed) {
        int at = expected.gap;
        int i = printed.gap;
        for (; i < printed.start; i++) {
            boolean beforeLineFeed = printed.bytes[i] == '\r' && i + 1 < printed.start && printed.bytes[i + 1] == '\n';
            if (at < expected.start && expected.bytes[at] == printed.bytes[i]) {
                at++;
            } else if (!beforeLineFeed || !System.lineSeparator().equals("\r\n")) {
                break;
            }
        }
        return at == expected.start && i == printed.start
                ? Optional.empty()
                : Optional.of(Mismatch.at(Span.at(expected.bytes, at), Span.at(printed.bytes, i)));
    }
}
