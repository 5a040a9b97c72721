package queens.spec.notation;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.spec.model.SpecError;
import queens.support.Message;

/** Splits a line into lexemes, so that LaTeX, Unicode and plain text read the same. */
final class Lexer {
    private static final Pattern IGNORED = Pattern.compile(
            "[\\s\\p{Z}\\u200B$`~]|\\\\[,;:! ()\\[\\]]|\\\\(q?quad|left|right|displaystyle|limits|rm|[bB]igg?[lr]?)(?![a-zA-Z])");
    private static final Pattern FONT =
            Pattern.compile("\\\\(math(rm|it|tt|bf|sf)|text(rm|it|tt|bf)?|operatorname)\\s*+\\{");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}((,|\\{,}|\\\\,)\\d{3})++(?!\\d)");
    private static final Pattern NUMBER = Pattern.compile("\\d++(\\.\\d++)?+([eE][-+]?\\d++)?+");
    private static final Pattern NAME = Pattern.compile("non-?(de|in)creasing|[a-zA-Z][a-zA-Z0-9]*+'*+");
    private static final Pattern SYMBOL =
            Pattern.compile("\\\\[a-zA-Z]++|\\\\[{}_]|\\.{2,}+|[<>!=]=|[-+*/^_|(){},;:<>=.≤≦⩽≥≧⩾≠×·⋅−–…⋯⋮∈∑Σ、。]");
    private static final Pattern RAISED = Pattern.compile("[⁰¹²³⁴-⁹]++");
    private static final Pattern LOWERED = Pattern.compile("[₀-₉ₐ-ₜᵢⱼ]++");
    private static final Pattern CHARACTERS = Pattern.compile(".*?(?=; |$)");

    private static final Map<String, String> SPELLINGS = spellings(
            "<= \\le \\leq \\leqq \\leqslant ≤ ≦ ⩽",
            ">= \\ge \\geq \\geqq \\geqslant ≥ ≧ ⩾",
            "< \\lt",
            "> \\gt",
            "!= \\ne \\neq ≠",
            "= ==",
            "* \\times \\cdot × · ⋅",
            "- − –",
            "... \\ldots \\cdots \\dots \\vdots \\ddots … ⋯ ⋮ .... ......",
            "| \\lvert \\rvert \\vert",
            "{ \\{ \\lbrace",
            "} \\} \\rbrace",
            "_ \\_",
            ", 、",
            ". 。",
            "in \\in ∈",
            "sum \\sum ∑ Σ",
            "min \\min",
            "max \\max",
            "\\frac \\dfrac \\tfrac");

    private final String line;
    private final int number;
    private final List<Lexeme> lexemes = new ArrayList<>();

    /** For each open bracket, whether it belongs to a font command, and so is no lexeme. */
    private final Deque<Boolean> brackets = new ArrayDeque<>();

    private int at;
    private String found = "";

    private Lexer(String line, int number) {
        this.line = line;
        this.number = number;
    }

    /** The last lexeme is an END. */
    static List<Lexeme> split(String line, int number) {
        StringBuilder narrow = new StringBuilder();
        // Full-width forms, which Chinese keyboards type, have ASCII's order.
        line.chars().forEach(wide -> narrow.append((char) (wide >= '！' && wide <= '～' ? wide - '！' + '!' : wide)));
        Lexer lexer = new Lexer(narrow.toString(), number);
        while (lexer.at < line.length()) {
            lexer.next();
        }
        lexer.lexemes.add(new Lexeme(Lexeme.Kind.END, "", line.stripTrailing().length() + 1));
        return lexer.lexemes;
    }

    private static Map<String, String> spellings(String... groups) {
        Map<String, String> plain = new HashMap<>();
        for (String group : groups) {
            List<String> words = List.of(group.split(" "));
            words.forEach(word -> plain.put(word, words.get(0)));
        }
        return plain;
    }

    private void next() {
        if (sees(IGNORED)) {
            at += found.length();
        } else if (sees(FONT)) {
            brackets.push(true);
            at += found.length();
        } else if (sees(GROUPED) && (!brackets.contains(false) || found.matches(".*(,0|\\{|\\\\).*"))) {
            // In brackets, 100,200 is two numbers.
            take(Lexeme.Kind.NUMBER, found.replaceAll("\\D", ""));
        } else if (sees(NUMBER)) {
            take(Lexeme.Kind.NUMBER, found);
        } else if (sees(NAME)) {
            name();
        } else if (sees(RAISED) || sees(LOWERED)) {
            String plain = Normalizer.normalize(found, Normalizer.Form.NFKC);
            lexemes.add(new Lexeme(Lexeme.Kind.SYMBOL, RAISED.matcher(found).matches() ? "^" : "_", at + 1));
            take(plain.matches("\\d+") ? Lexeme.Kind.NUMBER : Lexeme.Kind.NAME, plain);
        } else if (sees(SYMBOL)) {
            symbol(SPELLINGS.getOrDefault(found, found));
        } else {
            take(Lexeme.Kind.SYMBOL, Character.toString(line.codePointAt(at)));
        }
        if (brackets.size() > Cursor.MAX_DEPTH) {
            throw new SpecError(number, at, Message.of("spec.too-deep", Cursor.MAX_DEPTH));
        }
    }

    private void name() {
        boolean afterHas = !lexemes.isEmpty() && lexemes.get(lexemes.size() - 1).is("has", "have");
        take(Lexeme.Kind.NAME, found);
        if (afterHas && found.equals("only") && sees(CHARACTERS)) {
            take(Lexeme.Kind.CHARACTERS, found);
        }
    }

    private void symbol(String plain) {
        if (plain.equals("{") || plain.equals("(")) {
            brackets.push(false);
        } else if ((plain.equals("}") || plain.equals(")")) && !brackets.isEmpty() && brackets.pop()) {
            at += found.length();
            return;
        }
        take(plain.matches("[a-z]+") ? Lexeme.Kind.NAME : Lexeme.Kind.SYMBOL, plain);
    }

    /** If the pattern does not match here, {@code found} is the next character. */
    private boolean sees(Pattern pattern) {
        Matcher matcher = pattern.matcher(line).region(at, line.length());
        boolean seen = matcher.lookingAt();
        found = seen ? matcher.group() : Character.toString(line.codePointAt(Math.min(at, line.length() - 1)));
        return seen;
    }

    private void take(Lexeme.Kind kind, String text) {
        lexemes.add(new Lexeme(kind, text, at + 1));
        at += found.length();
    }
}
