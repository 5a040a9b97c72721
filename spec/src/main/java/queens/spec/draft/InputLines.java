package queens.spec.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.text.EditorMarks;

/** An input as lines of tokens, without its empty lines. Tokens are numbered through the whole input. */
final class InputLines {
    /** In place of a token that cannot count anything. */
    static final long NO_COUNT = -1;

    private static final int COUNT_DIGITS = 18;

    final String name;
    private final String text;
    private final int[] tokenStarts;

    /** Each line's first token, and then the number of tokens. */
    private final int[] firstTokens;

    InputLines(String name, byte[] saved) throws RequestException {
        this.name = name;
        text = new String(EditorMarks.removedFrom(saved), UTF_8)
                .replace('\u00A0', ' ')
                .replace('\u3000', ' ');
        IntStream.Builder starts = IntStream.builder();
        IntStream.Builder firsts = IntStream.builder();
        int tokens = 0;
        boolean lineStarted = false;
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter > '~' || (letter < ' ' && letter != '\n' && letter != '\t')) {
                throw new RequestException(Message.of("draft.not-ascii", name, lineNumberAt(at)));
            }
            if (letter > ' ' && (at == 0 || text.charAt(at - 1) <= ' ')) {
                if (!lineStarted) {
                    firsts.add(tokens);
                }
                lineStarted = true;
                starts.add(at);
                tokens++;
            }
            lineStarted &= letter != '\n';
        }
        tokenStarts = starts.build().toArray();
        firstTokens = firsts.add(tokens).build().toArray();
    }

    int size() {
        return firstTokens.length - 1;
    }

    int width(int line) {
        return firstTokens[line + 1] - firstTokens[line];
    }

    String token(int line, int column) {
        int start = tokenStarts[firstTokens[line] + column];
        int end = start;
        while (end < text.length() && text.charAt(end) > ' ') {
            end++;
        }
        return text.substring(start, end);
    }

    /** The token as a whole number that is not negative, or {@link #NO_COUNT}. */
    long count(int line, int column) {
        int start = tokenStarts[firstTokens[line] + column];
        long value = 0;
        for (int at = start; at < text.length() && text.charAt(at) > ' '; at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9 || at - start == COUNT_DIGITS || (at > start && value == 0)) {
                return NO_COUNT;
            }
            value = 10 * value + digit;
        }
        return value;
    }

    boolean startsLikeNumber(int line, int column) {
        char first = text.charAt(tokenStarts[firstTokens[line] + column]);
        return first == '-' || Character.isDigit(first);
    }

    String line(int line) {
        return IntStream.range(0, width(line))
                .mapToObj(column -> token(line, column))
                .collect(Collectors.joining(" "));
    }

    /** As an editor numbers it. The line after the last is the end of the file. */
    int lineNumber(int line) {
        return lineNumberAt(line < size() ? tokenStarts[firstTokens[line]] : text.length());
    }

    private int lineNumberAt(int offset) {
        return 1
                + (int) text.chars()
                        .limit(offset)
                        .filter(letter -> letter == '\n')
                        .count();
    }
}
