package queens.workbench.mutate;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tokens of a source, with as much of its structure as it takes to make edits that compile. */
final class Code {
    /** No rule looks further than this many tokens, which keeps the work linear. */
    static final int REACH = 80;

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

    private final List<Token> tokens;
    private final Dialect dialect;
    private final Set<String> types = new HashSet<>();
    private final Map<String, Integer> firstUse = new HashMap<>();
    private final BitSet typeArguments = new BitSet();
    /** For each token, the innermost bracket that is open there, or -1. A closing bracket has its partner. */
    private final int[] opener;

    Code(String text, Dialect dialect) {
        this.tokens = Tokenizer.split(text, dialect);
        this.dialect = dialect;
        opener = new int[tokens.size()];
        int open = -1;
        for (int i = 0; i < size(); i++) {
            opener[i] = open;
            if (at(i).is("(", "[", "{")) {
                open = i;
            } else if (at(i).is(")", "]", "}") && open >= 0) {
                open = opener[open];
            }
            firstUse.putIfAbsent(at(i).text(), i);
            if (dialect != Dialect.PYTHON) {
                noteTypeName(i);
                markTypeArguments(i);
            }
        }
    }

    Dialect dialect() {
        return dialect;
    }

    int size() {
        return tokens.size();
    }

    Token at(int i) {
        return i < 0 || i >= size() ? Token.NONE : tokens.get(i);
    }

    int opener(int i) {
        return i < 0 || i >= size() ? -1 : opener[i];
    }

    boolean isFirstUse(int i) {
        return firstUse.getOrDefault(at(i).text(), -1) == i;
    }

    /** Whether a token is one of the angle brackets of a template or generic type, or between them. */
    boolean inTypeArguments(int i) {
        return i >= 0 && typeArguments.get(i);
    }

    boolean isType(int i) {
        String text = at(i).text();
        return dialect != Dialect.PYTHON
                && (BUILT_IN_TYPES.contains(text) || types.contains(text) || text.endsWith("_t"));
    }

    /** A word that may be a variable or a function. */
    boolean isName(int i) {
        return at(i).isWord() && !KEYWORDS.contains(at(i).text()) && !isType(i);
    }

    /** Whether a symbol stands between two values, unlike a sign, a pointer's star or a template's bracket. */
    boolean isBinary(int i) {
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
