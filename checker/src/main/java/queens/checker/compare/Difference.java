package queens.checker.compare;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import queens.support.Message;
import queens.support.text.Excerpt;

/** Words the first difference between an answer and an output. */
public final class Difference {
    /** How much is shown of what two long texts have in common before they differ. */
    private static final int CONTEXT = 20;

    private static final int SPACES_SHOWN = 20;

    private Difference() {}

    /** For two cursors that stand at the first tokens that differ. */
    static Message ofTokens(TokenCursor expected, TokenCursor printed) {
        Message found = of(expected.bytes, expected.start, expected.end, printed.bytes, printed.start, printed.end);
        TokenCursor answer = new TokenCursor(expected.bytes);
        answer.next();
        if (answer.next()) {
            return at(expected, printed, found);
        }
        // A short answer is shown whole, beside all that was printed, which reveals a prompt.
        if (expected.length() > Tokens.SHOWN) {
            return found;
        }
        return Tokens.sideBySide(Tokens.summary(expected.bytes), Tokens.summary(printed.bytes));
    }

    /** For two cursors that stand at the first lines that differ. */
    public static Message ofLines(LineCursor expected, LineCursor printed) {
        int number = (printed.start < printed.end ? printed : expected).number();
        int common = Arrays.mismatch(
                expected.bytes, expected.start, expected.end, printed.bytes, printed.start, printed.end);
        if (common < 0) {
            return Message.of("ruling.line-ends-differ", Math.min(expected.number(), printed.number()));
        }
        boolean onlySpaces = Tokens.excerpt(expected.bytes, expected.start + common, expected.end)
                .equals(Tokens.excerpt(printed.bytes, printed.start + common, printed.end));
        return onlySpaces
                ? Message.of("ruling.line-spaces-differ", number, common + 1)
                : Message.of(
                        "ruling.line-differs",
                        number,
                        of(expected.bytes, expected.start, expected.end, printed.bytes, printed.start, printed.end));
    }

    /** What was expected and what was printed. Long ones are shown from just before they differ. */
    private static Message of(
            byte[] answer, int answerFrom, int answerTo, byte[] output, int outputFrom, int outputTo) {
        int common = Arrays.mismatch(answer, answerFrom, answerTo, output, outputFrom, outputTo);
        int skipped = common > Tokens.SHOWN - CONTEXT ? common - CONTEXT : 0;
        // Start after an ASCII character if one is near, and in any case not within a character of UTF-8.
        for (int i = 0; i < CONTEXT && skipped > 0 && answer[answerFrom + skipped - 1] < 0; i++) {
            skipped--;
        }
        for (int i = 0;
                i < 3
                        && skipped > 0
                        && answer[answerFrom + skipped - 1] < 0
                        && (answer[answerFrom + skipped] & 0xC0) == 0x80;
                i++) {
            skipped--;
        }
        String cut = skipped > 0 ? "..." : "";
        String wanted = cut + Tokens.excerpt(answer, answerFrom + skipped, answerTo);
        String got = cut + Tokens.excerpt(output, outputFrom + skipped, outputTo);
        if (got.isEmpty()) {
            return Message.of("ruling.got-nothing", wanted);
        }
        return wanted.isEmpty() ? Message.of("ruling.got-more", got) : Message.of("ruling.got-other", wanted, got);
    }

    static Message ofLineEnds(TokenCursor expected, TokenCursor printed) {
        String token = Tokens.excerpt(printed.bytes, printed.start, printed.end);
        return at(
                expected,
                printed,
                expected.lineEnds() > printed.lineEnds()
                        ? Message.of("ruling.line-end-missing", token)
                        : Message.of("ruling.line-end-extra", token));
    }

    static Message ofSpaces(TokenCursor expected, TokenCursor printed) {
        Message found = Message.of("ruling.got-other", spaces(expected), spaces(printed));
        return printed.hasToken()
                ? Message.of("ruling.spaces-differ", printed.number(), printed.line(), found)
                : Message.of("ruling.last-spaces-differ", found);
    }

    private static String spaces(TokenCursor cursor) {
        int length = cursor.start - cursor.gap;
        String gap = new String(cursor.bytes, cursor.gap, Math.min(length, SPACES_SHOWN), StandardCharsets.US_ASCII);
        return '"'
                + Excerpt.name(gap.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t"))
                + (length > SPACES_SHOWN ? "...\"" : "\"");
    }

    /** The line is the output's, or the answer's if the output has ended. */
    private static Message at(TokenCursor expected, TokenCursor printed, Message found) {
        return Message.of(
                "ruling.token-differs", expected.number(), (printed.hasToken() ? printed : expected).line(), found);
    }
}
