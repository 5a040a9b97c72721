package queens.spec.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import queens.spec.model.Num;
import queens.support.Message;
import queens.support.text.Excerpt;

/** A place in an input's bytes, which takes single spaces, line feeds and numbers in their one plain form. */
final class Tokens {
    private static final int LONG_DIGITS = 18;
    private static final int SHOWN = 40;

    final byte[] bytes;
    int at;

    /** Where the last token began. */
    int start;

    private boolean lineStarted;
    private int peeked;

    Tokens(byte[] bytes) {
        this.bytes = bytes;
    }

    boolean atEnd() {
        return at == bytes.length;
    }

    boolean isLineEmpty() {
        return !lineStarted;
    }

    /** Whether this text comes next, after the space that a token would need. */
    boolean sees(String text) {
        int from = lineStarted && !text.equals("\n") ? at + 1 : at;
        for (int i = 0; i < text.length(); i++) {
            if (from + i >= bytes.length || bytes[from + i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the line starts with this word. */
    boolean startsWith(String word) {
        return sees(word) && endsToken(at + word.length());
    }

    /** Passes the next token, which may be empty; false if the line has no more. */
    boolean next() {
        if (lineStarted && (atEnd() || bytes[at] != ' ')) {
            start = at;
            return false;
        }
        at += lineStarted ? 1 : 0;
        lineStarted = true;
        start = at;
        while (!endsToken(at)) {
            at++;
        }
        return true;
    }

    /** The next token, if it is a plain whole number of up to 18 digits; else {@link Column#NOT_SMALL}. {@link #passSmall} then passes it. */
    long peekSmall() {
        byte[] text = bytes;
        int end = at;
        if (lineStarted && (end == text.length || text[end++] != ' ')) {
            return Column.NOT_SMALL;
        }
        boolean negative = end < text.length && text[end] == '-';
        int first = negative ? ++end : end;
        long value = 0;
        for (int digit; end < text.length && (digit = text[end] - '0') >= 0 && digit <= 9; end++) {
            value = 10 * value + digit;
        }
        peeked = end;
        boolean plain = end > first
                && end - first <= LONG_DIGITS
                && (text[first] != '0' || (end == first + 1 && !negative))
                && endsToken(end);
        return !plain ? Column.NOT_SMALL : negative ? -value : value;
    }

    void passSmall() {
        start = lineStarted ? at + 1 : at;
        at = peeked;
        lineStarted = true;
    }

    /** False if something else comes. */
    boolean endLine() {
        start = at;
        lineStarted = false;
        boolean ends = !atEnd() && bytes[at] == '\n';
        at += ends ? 1 : 0;
        return ends;
    }

    String word() {
        return new String(bytes, start, at - start, ISO_8859_1);
    }

    /** Null unless the last token is a number with no plus, no needless zero in front, and at most these decimals. */
    @Nullable
    Num number(int decimals) {
        int first = start < at && bytes[start] == '-' ? start + 1 : start;
        long value = 0;
        int end = first;
        for (; end < at && bytes[end] >= '0' && bytes[end] <= '9'; end++) {
            value = 10 * value + bytes[end] - '0';
        }
        if (end == first || (bytes[first] == '0' && end > first + 1) || end - first > Num.MAX_DIGITS) {
            return null;
        }
        Num number;
        if (end == at) {
            number = end - first <= LONG_DIGITS
                    ? Num.of(first > start ? -value : value)
                    : Num.of(new BigInteger(word()));
        } else if (at - end <= decimals + 1 && word().matches("-?\\d++\\.\\d++")) {
            number = Num.of(new BigDecimal(word()));
        } else {
            return null;
        }
        return first > start && number.signum() == 0 ? null : number;
    }

    /** What is at the start of the last token, in words. */
    Message found() {
        if (start == bytes.length) {
            return Message.of("spec.end-of-file");
        }
        int end = start;
        while (!endsToken(end) && end < start + 4 * SHOWN) {
            end++;
        }
        if (end > start) {
            return Message.of(
                    "spec.quoted",
                    Excerpt.line(
                            new String(bytes, start, end - start, UTF_8)
                                    .replace("\r", "\\r")
                                    .replace("\t", "\\t"),
                            SHOWN));
        }
        if (bytes[start] == '\n') {
            return Message.of("spec.end-of-line");
        }
        if (endsToken(start + 1)) {
            return Message.of("spec.a-space");
        }
        start++;
        return found();
    }

    InputFault fault(Message why) {
        int line = 1;
        int lineStart = 0;
        for (int i = 0; i < start; i++) {
            if (bytes[i] == '\n') {
                line++;
                lineStart = i + 1;
            }
        }
        return new InputFault(line, start - lineStart + 1, why);
    }

    private boolean endsToken(int index) {
        return index >= bytes.length || bytes[index] == ' ' || bytes[index] == '\n';
    }
}
