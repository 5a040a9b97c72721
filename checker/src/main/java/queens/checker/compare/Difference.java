package queens.checker.compare;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;
import queens.checker.Output;
import queens.support.Message;
import queens.support.text.Excerpt;

/** Words the first difference between an answer and an output. */
public final class Difference {
    /** How much is shown of what two long texts have in common before they differ. */
    private static final int CONTEXT = 20;

    private static final int SPACES_SHOWN = 20;

    /** Punctuation at either end, other than the dots of a cut, or the word that stands for no text. */
    private static final Pattern CONFUSING = Pattern.compile("^[,;:，；：]|[,;:，。；：、]$|(?<!\\.\\.)\\.$|^nothing$");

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
        Output wanted = Tokens.summary(expected.bytes);
        Output got = Tokens.summary(printed.bytes);
        return expected.length() > Tokens.SHOWN || wanted.start().equals(got.start())
                ? found
                : Tokens.sideBySide(wanted, got);
    }

    /** For two cursors that stand at the first lines that differ. */
    public static Comparison.Outcome ofLines(LineCursor expected, LineCursor printed) {
        return Comparison.Outcome.wrong(wordsForLines(expected, printed))
                .at(
                        expected.sameBytes(printed)
                                ? atTheEnds(expected.bytes, printed.bytes)
                                : inLines(expected, printed));
    }

    /** For two cursors that stand at lines with different bytes. */
    public static Mismatch inLines(LineCursor expected, LineCursor printed) {
        return Mismatch.at(Span.of(expected), Span.of(printed));
    }

    /** For texts that differ only in the lines after their last tokens. */
    public static Mismatch atTheEnds(byte[] answer, byte[] output) {
        return inLineEnds(pastLastToken(answer), pastLastToken(output));
    }

    private static TokenCursor pastLastToken(byte[] text) {
        TokenCursor cursor = new TokenCursor(text);
        boolean more = true;
        while (more) {
            more = cursor.next();
        }
        return cursor;
    }

    /** Points at the first line end that only one of the two has before its token. */
    static Mismatch inLineEnds(TokenCursor expected, TokenCursor printed) {
        int shared = Math.min(expected.lineEnds(), printed.lineEnds());
        return Mismatch.at(afterLineEnds(expected, shared), afterLineEnds(printed, shared));
    }

    /** The next line end after that many, or else the token. Where there is neither, the spaces that end the text. */
    private static Span afterLineEnds(TokenCursor cursor, int count) {
        int at = cursor.gap;
        for (int i = 0; i < count; i++) {
            at = Span.lineAt(cursor.bytes, at).withLineEnd().to();
        }
        if (cursor.lineEnds() > count) {
            return Span.at(cursor.bytes, Span.lineAt(cursor.bytes, at).to());
        }
        return cursor.hasToken() ? Span.of(cursor) : Span.at(cursor.bytes, at);
    }

    /** For two tokens that differ, by the output's line. */
    public static Message onLine(Span expected, Span printed) {
        return Message.of(
                "ruling.line-differs",
                printed.lineNumber(),
                of(expected.text(), expected.from(), expected.to(), printed.text(), printed.from(), printed.to()));
    }

    /** Both are quoted if punctuation in either would run into the sentence's own. */
    static Message sideBySide(String wanted, String got) {
        String quote =
                CONFUSING.matcher(wanted).find() || CONFUSING.matcher(got).find() ? "\"" : "";
        String first = quote + Looks.revealed(wanted) + quote;
        String second = quote + Looks.revealed(got) + quote;
        if (got.isEmpty()) {
            return Message.of("ruling.got-nothing", first);
        }
        return wanted.isEmpty() ? Message.of("ruling.got-any", second) : Message.of("ruling.got-other", first, second);
    }

    private static Message wordsForLines(LineCursor expected, LineCursor printed) {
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
        if (wanted.equals(got)) {
            return Message.of("ruling.other-bytes", wanted);
        }
        return wanted.isEmpty() ? Message.of("ruling.got-more", Looks.revealed(got)) : sideBySide(wanted, got);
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
