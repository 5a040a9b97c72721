package queens.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.support.Message;

/**
 * A line of an input that has something on it, cut into tokens.
 *
 * @param end the column just after the last token
 */
record Line(int number, List<Token> tokens, int end) {
    private static final int QUOTED_LENGTH = 20;
    private static final Pattern STATED_SIZE = Pattern.compile("[nN][=:：＝](\\d{1,9})");

    /** A run of characters between separators; empty for a spreadsheet's empty cell before a filled one. */
    record Token(String text, int line, int column) {
        Message quoted() {
            if (text.isEmpty()) {
                return Message.of("board.empty-cell");
            }
            StringBuilder shown = new StringBuilder();
            text.codePoints()
                    .limit(QUOTED_LENGTH)
                    .forEach(c -> shown.append(
                            Character.isISOControl(c)
                                    ? String.format(Locale.ROOT, "\\x%02X", c)
                                    : Character.toString(c)));
            return Message.of("board.quoted", shown + (text.length() > QUOTED_LENGTH ? "..." : ""));
        }

        boolean isCell() {
            return text.equals("0") || text.equals("1");
        }

        boolean isNumber() {
            for (int i = 0; i < text.length(); i++) {
                if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                    return false;
                }
            }
            return !text.isEmpty();
        }
    }

    /** The lines of a text with LF line ends, without the blank ones. */
    static List<Line> split(String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String content : text.split("\n", -1)) {
            Line line = cut(++number, content);
            if (!line.tokens.isEmpty()) {
                lines.add(line);
            }
        }
        return lines;
    }

    /** It has a letter, and is not a row with a typo such as l for 1. */
    boolean isTitle() {
        return tokens.stream().anyMatch(token -> token.text.codePoints().anyMatch(Character::isLetter))
                && !isMostlyCells();
    }

    private boolean isMostlyCells() {
        long cells = tokens.stream().filter(Token::isCell).count();
        return 2 * cells > tokens.size() && tokens.stream().allMatch(token -> token.text.length() == 1);
    }

    /** The size in a title such as "n = 5". */
    OptionalInt statedSize() {
        Matcher size = STATED_SIZE.matcher(tokens.stream().map(Token::text).collect(Collectors.joining()));
        return size.matches() ? OptionalInt.of(Integer.parseInt(size.group(1))) : OptionalInt.empty();
    }

    private static Line cut(int number, String content) {
        List<Token> tokens = new ArrayList<>();
        int filled = 0;
        int end = 1;
        boolean cellIsEmpty = true;
        int at = 0;
        while (at < content.length()) {
            int start = at++;
            if (isCellSeparator(content.charAt(start))) {
                if (cellIsEmpty) {
                    tokens.add(new Token("", number, start + 1));
                }
                cellIsEmpty = true;
            } else if (!isSpace(content.charAt(start))) {
                while (at < content.length() && !isSpace(content.charAt(at)) && !isCellSeparator(content.charAt(at))) {
                    at++;
                }
                Token token = token(content.substring(start, at), number, start + 1);
                tokens.add(token);
                cellIsEmpty = false;
                if (!token.text.isEmpty()) {
                    filled = tokens.size();
                    end = at + 1;
                }
            }
        }
        return new Line(number, tokens.subList(0, filled), end);
    }

    private static Token token(String raw, int line, int column) {
        int quote = raw.length() >= 2 && raw.startsWith("\"") && raw.endsWith("\"") ? 1 : 0;
        char[] text = raw.substring(quote, raw.length() - quote).toCharArray();
        for (int i = 0; i < text.length; i++) {
            if (text[i] >= '０' && text[i] <= '９') {
                text[i] = (char) (text[i] - '０' + '0');
            }
        }
        return new Token(new String(text), line, column + quote);
    }

    private static boolean isCellSeparator(char c) {
        return c == ',' || c == ';' || c == '，' || c == '；';
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF';
    }
}
