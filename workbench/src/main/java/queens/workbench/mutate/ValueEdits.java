package queens.workbench.mutate;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/** Edits of numbers, indexes and the types that hold them. */
final class ValueEdits {
    private static final Pattern WHOLE = Pattern.compile("\\A(0|[1-9]\\d{0,17}+)([uUlL]{0,3}+)\\z");
    private static final Pattern POWER = Pattern.compile("\\A(\\d{1,3}+[eE]-?+)(\\d{1,3}+)\\z");
    /** From here on a number is likely to be a size or an infinity, which only a large change disturbs. */
    private static final int LARGE = 20;

    private static final Map<String, String> TRUTHS =
            Map.of("true", "false", "false", "true", "True", "False", "False", "True");
    private static final Map<String, String> NARROWER_IN_C =
            Map.of("int64_t", "int32_t", "uint64_t", "uint32_t", "__int128", "long long", "double", "float");

    private ValueEdits() {}

    static List<Edit> constant(Code code, int i) {
        Token token = code.at(i);
        String opposite = TRUTHS.get(token.text());
        if (opposite != null) {
            // Java refuses the code after "while (false)", and a faster cin changes no answer.
            return code.at(i - 2).is("while", "sync_with_stdio") ? List.of() : List.of(Edit.replace(token, opposite));
        }
        if (token.sort() != Token.Sort.NUMBER
                || code.at(i - 1).is("case")
                || code.at(i - 2).is("tie")
                || endsMain(code, i)) {
            return List.of();
        }
        return otherNumbers(token.text()).stream()
                .map(other -> Edit.replace(token, other))
                .toList();
    }

    private static boolean endsMain(Code code, int i) {
        return code.dialect() == Dialect.C && code.at(i - 1).is("return") && i + 3 == code.size();
    }

    private static List<String> otherNumbers(String number) {
        Matcher power = POWER.matcher(number);
        if (power.matches()) {
            int exponent = Integer.parseInt(power.group(2));
            return exponent < 2 ? List.of() : List.of(power.group(1) + exponent / 2);
        }
        Matcher whole = WHOLE.matcher(number);
        if (!whole.matches()) {
            return List.of();
        }
        long value = Long.parseLong(whole.group(1));
        List<Long> others = value == 0
                ? List.of(1L)
                : value < LARGE ? List.of(value + 1, value - 1) : List.of(value - 1, value / 10);
        return others.stream().map(other -> other + whole.group(2)).toList();
    }

    static List<Edit> index(Code code, int i) {
        int open = code.opener(i);
        if (!code.at(i).is("]")
                || !code.isName(i - 1)
                || !(code.isName(open - 1) || code.at(open - 1).is("]"))) {
            return List.of();
        }
        for (int j = i - 1; j > open && j > i - Code.REACH; j--) {
            if (code.at(j).is("for", ",")) {
                return List.of();
            }
        }
        return offByOne(code.at(i));
    }

    /** Makes the expression that a token closes one larger, or one smaller. */
    static List<Edit> offByOne(Token closer) {
        return List.of(Edit.insertBefore(closer, " + 1"), Edit.insertBefore(closer, " - 1"));
    }

    static List<Edit> narrowerType(Code code, int i) {
        Token token = code.at(i);
        if (code.dialect() == Dialect.JAVA) {
            // Java refuses most narrowing, but not that of a cast, or of a variable that starts from a plain number.
            boolean compiles = code.at(i + 1).is(")")
                    || (code.at(i + 2).is("=")
                            && code.at(i + 3).is("0", "1")
                            && code.at(i + 4).is(";", ","));
            return token.is("long") && compiles ? List.of(Edit.replace(token, "int")) : withoutSuffix(token);
        }
        if (code.dialect() != Dialect.C) {
            return List.of();
        }
        if (token.is("long") && !code.at(i - 1).is("long") && !code.at(i + 1).is("double")) {
            int last = code.at(i + 1).is("long") ? i + 1 : i;
            last += code.at(last + 1).is("int") ? 1 : 0;
            return code.at(last).line() == token.line()
                    ? List.of(Edit.replace(token, code.at(last), "int"))
                    : List.of();
        }
        if (token.is("ll", "LL", "i64") && !code.isFirstUse(i) && code.isName(i + 1)) {
            return List.of(Edit.replace(token, "int"));
        }
        String narrower = NARROWER_IN_C.get(token.text());
        return narrower == null || code.at(i - 1).is("long")
                ? withoutSuffix(token)
                : List.of(Edit.replace(token, narrower));
    }

    /** The {@code 1LL} of {@code 1LL * a * b} is there only to widen the product. */
    private static List<Edit> withoutSuffix(Token token) {
        return token.is("1LL", "1ll", "1L", "1ULL", "1ull") ? List.of(Edit.replace(token, "1")) : List.of();
    }
}
