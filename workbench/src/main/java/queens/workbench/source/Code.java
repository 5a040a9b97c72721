package queens.workbench.source;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tokens of a source, with as much of its structure as it takes to make edits that compile. */
public final class Code {
    /** No rule looks further than this many tokens, which keeps the work linear. */
    public static final int REACH = 80;

    private static final Set<String> KEYWORDS = Set.of(
            "return",
            "case",
            "else",
            "if",
            "elif",
            "while",
            "for",
            "in",
            "and",
            "or",
            "not",
            "is",
            "do",
            "new",
            "delete",
            "throw",
            "yield",
            "lambda",
            "operator",
            "sizeof",
            "switch",
            "goto",
            "using",
            "typedef",
            "def",
            "class",
            "struct",
            "global",
            "nonlocal",
            "assert",
            "raise",
            "pass",
            "with",
            "try",
            "except",
            "finally");
    private static final Set<String> BUILT_IN_TYPES = Set.of(
            "int",
            "long",
            "short",
            "char",
            "bool",
            "boolean",
            "byte",
            "float",
            "double",
            "void",
            "unsigned",
            "signed",
            "auto",
            "const",
            "string",
            "FILE",
            "__int128");

    public final String text;
    private final List<Token> tokens;
    private final Dialect dialect;
    private final Set<String> types = new HashSet<>();
    private final Map<String, Integer> firstUse = new HashMap<>();
    private final BitSet typeArguments = new BitSet();
    /** For each token, the innermost bracket that is open there, or -1. A closing bracket has its partner. */
    private final int[] opener;

    private final int[] closer;

    public Code(String text, Dialect dialect) {
        this.tokens = Tokenizer.split(text, dialect);
        this.dialect = dialect;
        this.text = text;
        closer = new int[tokens.size()];
        Arrays.fill(closer, tokens.size());
        opener = new int[tokens.size()];
        int open = -1;
        for (int i = 0; i < size(); i++) {
            opener[i] = open;
            if (at(i).is("(", "[", "{")) {
                open = i;
            } else if (at(i).is(")", "]", "}") && open >= 0) {
                closer[open] = i;
                open = opener[open];
            }
            firstUse.putIfAbsent(at(i).text(), i);
            if (dialect != Dialect.PYTHON) {
                noteTypeName(i);
                markTypeArguments(i);
            }
        }
    }

    public Dialect dialect() {
        return dialect;
    }

    public int size() {
        return tokens.size();
    }

    public Token at(int i) {
        return i < 0 || i >= size() ? Token.NONE : tokens.get(i);
    }

    public int opener(int i) {
        return i < 0 || i >= size() ? -1 : opener[i];
    }

    /** The partner of an opening bracket; the end if it has none. */
    public int closer(int i) {
        return i < 0 || i >= size() ? size() : closer[i];
    }

    /** The source from one token to another, both included. */
    public String between(int first, int last) {
        return last < first ? "" : text.substring(at(first).start(), at(last).end());
    }

    public boolean startsLine(int i) {
        return at(i - 1).line() < at(i).line();
    }

    public int lastOnLine(int i) {
        int last = i;
        while (at(last + 1).line() == at(i).line()) {
            last++;
        }
        return last;
    }

    /** The white space that a token's line starts with. */
    public String indent(int i) {
        int start = text.lastIndexOf('\n', at(i).start()) + 1;
        int end = start;
        while (text.charAt(end) == ' ' || text.charAt(end) == '\t') {
            end++;
        }
        return text.substring(start, end);
    }

    /** The last token of the name, number or brackets that start here, with any subscripts. */
    public int operandEnd(int first) {
        int last = at(first).is("(") ? closer(first) : first;
        while (at(last + 1).is("[", "(")
                || (at(last + 1).is(".") && at(last + 2).isWord())) {
            last = at(last + 1).is(".") ? last + 2 : closer(last + 1);
        }
        return last;
    }

    /** The first token of the same that ends here. */
    public int operandStart(int last) {
        int first = last;
        while (first > 0 && at(first).is("]", ")") && opener(first) >= 0) {
            first = opener(first)
                    - (isName(opener(first) - 1) || at(opener(first) - 1).is("]") ? 1 : 0);
        }
        return first;
    }

    public boolean isFirstUse(int i) {
        return firstUse.getOrDefault(at(i).text(), -1) == i;
    }

    /** Whether a token is one of the angle brackets of a template or generic type, or between them. */
    public boolean inTypeArguments(int i) {
        return i >= 0 && typeArguments.get(i);
    }

    public boolean isType(int i) {
        String word = at(i).text();
        return dialect != Dialect.PYTHON
                && (BUILT_IN_TYPES.contains(word) || types.contains(word) || word.endsWith("_t"));
    }

    /** A word that may be a variable or a function. */
    public boolean isName(int i) {
        return at(i).isWord() && !KEYWORDS.contains(at(i).text()) && !isType(i);
    }

    /** Whether a symbol stands between two values, unlike a sign, a pointer's star or a template's bracket. */
    public boolean isBinary(int i) {
        boolean afterValue = isName(i - 1)
                || at(i - 1).sort() == Token.Sort.NUMBER
                || at(i - 1).sort() == Token.Sort.STRING
                || at(i - 1).is(")", "]", "++", "--");
        boolean declares = dialect == Dialect.C
                && at(i).is("*", "&", "&&")
                && at(i - 1).isWord()
                && at(i - 2).is("", ";", "{", "}", "const", "static", "::")
                && !at(opener(i)).is("(");
        return afterValue && !declares && !inTypeArguments(i) && !at(i + 1).is(")", ",", "]");
    }

    private void noteTypeName(int i) {
        if (at(i).is("struct", "class", "typename", "enum")
                || (at(i).is("using") && at(i + 2).is("="))) {
            types.add(at(i + 1).text());
        } else if (at(i).is("typedef")) {
            for (int j = i; j < i + REACH; j++) {
                if (at(j + 1).is(";") && at(j).isWord()) {
                    types.add(at(j).text());
                    return;
                }
            }
        }
    }

    /** A {@code <} opens type arguments if it is closed again with only what may be in a type between. */
    private void markTypeArguments(int first) {
        if (!at(first).is("<") || inTypeArguments(first)) {
            return;
        }
        int angles = 0;
        int parentheses = 0;
        for (int i = first; i < first + REACH && angles >= 0 && parentheses >= 0; i++) {
            Token token = at(i);
            if (token.is("<")) {
                angles++;
            } else if (token.is(">", ">>", ">>>")) {
                angles -= token.text().length();
            } else if (token.is("(", ")")) {
                parentheses += token.is("(") ? 1 : -1;
            } else if (token.is("and", "or", "then")
                    || (token.sort() == Token.Sort.SYMBOL
                            && !token.is("::", ",", ".", "*", "&", "?", "[", "]", "+", "<>", "..."))) {
                return;
            }
            if (angles == 0 && parentheses == 0) {
                typeArguments.set(first, i + 1);
                return;
            }
        }
    }
}
