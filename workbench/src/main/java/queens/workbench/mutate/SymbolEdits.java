package queens.workbench.mutate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/** Edits that put one operator in the place of another. */
final class SymbolEdits {
    private static final Map<String, String> OPPOSITES =
            table("== !=", "!= ==", "=== !==", "!== ===", "<> =", "< >", "> <", "<= >=", ">= <=");
    private static final Map<String, String> EXTREMES = table("min max", "max min");
    private static final Map<String, String> BOUNDS = table("< <=", "<= <", "> >=", ">= >");
    private static final Map<String, String> ARITHMETIC = table(
            "+ -", "- +", "* +", "/ *", "% /", "// *", "&& ||", "|| &&", "& |", "| &", "^ |", "<< >>", ">> <<", "+= -=",
            "-= +=", "*= +=", "/= *=", "%= /=", "|= &=", "&= |=", "^= |=", "<<= >>=", ">>= <<=");
    private static final Map<String, String> WORDS =
            table("and or", "or and", "break continue", "continue break", "div mod", "mod div");

    private SymbolEdits() {}

    static List<Edit> comparison(Code code, int i) {
        if (code.at(i + 1).is("(")
                && code.isName(i)
                && !code.isType(i - 1)
                && !code.at(i - 1).is("def")) {
            return swap(code.at(i), EXTREMES);
        }
        boolean isDiamond = code.at(i).is("<>") && code.dialect() != Dialect.PASCAL;
        return code.isBinary(i) && !isDiamond ? swap(code.at(i), OPPOSITES) : List.of();
    }

    static List<Edit> bound(Code code, int i) {
        Token token = code.at(i);
        if (code.dialect() == Dialect.PYTHON
                && token.is(",", ")")
                && code.at(code.opener(i) - 1).is("range")) {
            // A number there is edited as a constant.
            return code.at(i - 1).sort() == Token.Sort.NUMBER ? List.of() : ValueEdits.offByOne(token);
        }
        return code.isBinary(i) ? swap(token, BOUNDS) : List.of();
    }

    static List<Edit> operator(Code code, int i) {
        Token token = code.at(i);
        if (token.isWord() && !token.is("not")) {
            return swap(token, WORDS);
        }
        if (token.is("!", "not", "~")) {
            boolean isPrefix =
                    token.is("not") || !(code.isName(i - 1) || code.at(i - 1).is("operator") || code.isType(i + 1));
            return isPrefix ? List.of(Edit.replace(token, "")) : List.of();
        }
        if (token.is("++", "--")) {
            // In the head of a loop this would only make the loop endless, which any test notices, slowly.
            return code.at(code.opener(i) - 1).is("for", "while")
                            || code.at(i - 1).is("operator")
                    ? List.of()
                    : List.of(Edit.replace(token, token.is("++") ? "--" : "++"));
        }
        if (!code.isBinary(i) || touchesString(code, i) || (token.is("<<", ">>") && mayBeStream(code, i))) {
            return List.of();
        }
        List<Edit> edits = new ArrayList<>(swap(token, ARITHMETIC));
        if (token.is("+=", "|=") && code.dialect() != Dialect.PASCAL) {
            edits.add(Edit.replace(token, "="));
        }
        return edits;
    }

    private static boolean touchesString(Code code, int i) {
        return code.at(i).is("+", "+=", "%", "*")
                && (code.at(i - 1).sort() == Token.Sort.STRING || code.at(i + 1).sort() == Token.Sort.STRING);
    }

    /** In C++ a shift is told from a stream by what stands before it: an assignment, a bracket or {@code return}. */
    private static boolean mayBeStream(Code code, int i) {
        if (code.dialect() != Dialect.C) {
            return false;
        }
        int open = code.opener(i);
        for (int j = i - 1; j > open && j > i - Code.REACH; j--) {
            Token token = code.at(j);
            if (code.opener(j) != open) {
                continue;
            }
            if (token.is("cin", "cout", "cerr", "<<", ">>", ";", "{")) {
                return true;
            }
            if (token.is("=", "+=", "-=", "|=", "&=", "^=")) {
                return false;
            }
        }
        boolean hasNumber =
                code.at(i - 1).sort() == Token.Sort.NUMBER || code.at(i + 1).sort() == Token.Sort.NUMBER;
        return !(code.at(open).is("[") || (code.at(open).is("(") && hasNumber));
    }

    private static List<Edit> swap(Token token, Map<String, String> table) {
        String other = table.get(token.text());
        return other == null ? List.of() : List.of(Edit.replace(token, other));
    }

    /** Each pair is a text and what replaces it, with a space between. */
    private static Map<String, String> table(String... pairs) {
        return Arrays.stream(pairs)
                .collect(Collectors.toUnmodifiableMap(
                        pair -> pair.substring(0, pair.indexOf(' ')), pair -> pair.substring(pair.indexOf(' ') + 1)));
    }
}
