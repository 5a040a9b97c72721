package queens.workbench.source;

import java.util.ArrayList;
import java.util.List;
import queens.checker.Language;

/** Splits a source in one pass. Comments, includes and imports give no tokens, and a string gives one. */
public final class Tokenizer {
    /** Longest first. */
    private static final List<String> SYMBOLS = List.of(
            ">>>=", "<<=", ">>=", ">>>", "===", "!==", "<=>", "...", "**=", "//=", "<<", ">>", "<=", ">=", "==", "!=",
            "<>", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "=>", "::", ":=", "**",
            "//", "..");
    /** The longest character literal, as in {@code '\x41'}. A quote with no partner that near is a Rust lifetime. */
    private static final int LONGEST_CHARACTER = 8;

    private final String text;
    private final Dialect dialect;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int line = 1;
    private boolean atLineStart = true;

    private Tokenizer(String text, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
    }

    /** Comments, includes and imports give no tokens. */
    public static List<Token> split(String text, Language language) {
        return split(text, Dialect.of(language));
    }

    static List<Token> split(String text, Dialect dialect) {
        Tokenizer tokenizer = new Tokenizer(text, dialect);
        while (tokenizer.at < text.length()) {
            tokenizer.step();
        }
        return tokenizer.tokens;
    }

    private void step() {
        char c = text.charAt(at);
        int commentEnd = commentEnd();
        if (Character.isWhitespace(c)) {
            atLineStart |= c == '\n';
            moveTo(at + 1);
        } else if (commentEnd > at) {
            moveTo(commentEnd);
        } else if (atLineStart && (c == '#' || dialect.importWords().contains(text.substring(at, wordEnd(at))))) {
            skipDirective();
        } else if (dialect == Dialect.C && text.startsWith("R\"(", at)) {
            add(Token.Sort.STRING, after(")\"", at));
        } else if (c == '"' || c == '`' || (c == '\'' && opensString())) {
            add(Token.Sort.STRING, stringEnd(c));
        } else if (isDigit(at)) {
            add(Token.Sort.NUMBER, numberEnd());
        } else if (wordEnd(at) > at) {
            add(Token.Sort.WORD, wordEnd(at));
        } else {
            add(
                    Token.Sort.SYMBOL,
                    at
                            + SYMBOLS.stream()
                                    .filter(symbol -> text.startsWith(symbol, at))
                                    .mapToInt(String::length)
                                    .findFirst()
                                    .orElse(1));
        }
    }

    private int commentEnd() {
        if (text.startsWith(dialect.lineComment(), at)) {
            return lineEnd();
        }
        if (dialect == Dialect.PASCAL) {
            return text.startsWith("{", at) ? after("}", at) : text.startsWith("(*", at) ? after("*)", at + 2) : at;
        }
        return dialect != Dialect.PYTHON && text.startsWith("/*", at) ? after("*/", at + 2) : at;
    }

    /** The body of a {@code #define} is code: contest programs keep their bounds and types there. */
    private void skipDirective() {
        atLineStart = false;
        moveTo(text.startsWith("#define", at) ? at + "#define".length() : lineEnd());
    }

    private boolean opensString() {
        return dialect != Dialect.OTHER
                || text.substring(at + 1, Math.min(text.length(), at + LONGEST_CHARACTER))
                        .contains("'")
                || (!tokens.isEmpty() && !tokens.get(tokens.size() - 1).is("&", "<"));
    }

    private int stringEnd(char quote) {
        String triple = String.valueOf(quote).repeat(3);
        String closer = dialect != Dialect.PASCAL && text.startsWith(triple, at) ? triple : String.valueOf(quote);
        boolean spansLines = closer.length() > 1 || quote == '`';
        int i = at + closer.length();
        while (i < text.length() && !text.startsWith(closer, i)) {
            if (text.charAt(i) == '\n' && !spansLines) {
                return i;
            }
            i += text.charAt(i) == '\\' && dialect != Dialect.PASCAL ? 2 : 1;
        }
        return Math.min(text.length(), i + closer.length());
    }

    /** Takes in fractions, exponents and separators, as in {@code 1.5e-9} and {@code 1'000}. */
    private int numberEnd() {
        boolean hex = text.regionMatches(true, at, "0x", 0, 2);
        int end = wordEnd(at);
        while (isDigit(end + 1)) {
            char c = text.charAt(end);
            boolean exponentSign = (c == '-' || c == '+') && !hex && "eE".indexOf(text.charAt(end - 1)) >= 0;
            if (c != '.' && c != '\'' && !exponentSign) {
                break;
            }
            end = wordEnd(end + 1);
        }
        return end;
    }

    private boolean isDigit(int i) {
        return i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }

    private int wordEnd(int from) {
        int end = from;
        while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private int lineEnd() {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    private int after(String closer, int from) {
        int found = text.indexOf(closer, from);
        return found < 0 ? text.length() : found + closer.length();
    }

    private void add(Token.Sort sort, int end) {
        tokens.add(new Token(sort, text.substring(at, end), at, line));
        atLineStart = false;
        moveTo(end);
    }

    private void moveTo(int end) {
        for (; at < end; at++) {
            if (text.charAt(at) == '\n') {
                line++;
            }
        }
    }
}
