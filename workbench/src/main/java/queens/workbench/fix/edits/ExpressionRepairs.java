package queens.workbench.fix.edits;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/** An operator, a term or a conversion that is wrong or missing. */
final class ExpressionRepairs {
    private static final Map<String, List<String>> OTHER_OPERATORS = Map.of(
            "==",
            List.of(">", ">=", "<", "="),
            "!=",
            List.of("<", ">"),
            ">",
            List.of("=="),
            "<",
            List.of("!="),
            ">=",
            List.of("=="),
            "=",
            List.of("+=", "==", "|="),
            "/",
            List.of("//", "%"),
            "^",
            List.of("&"),
            "is",
            List.of("=="),
            "&",
            List.of("&&"));

    private ExpressionRepairs() {}

    static void at(RepairSite site) {
        Code code = site.code();
        int i = site.i();
        boolean declares = site.token().is("=") && site.variables().isDeclaration(i - 1) && !site.isPython();
        if (code.isBinary(i) && !declares) {
            for (String other : OTHER_OPERATORS.getOrDefault(site.token().text(), List.of())) {
                if (isPossible(site, other)) {
                    site.replace(other.matches("\\+=|==|=|//") ? 1.6 : 2.8, other);
                }
            }
        }
        if (site.token().is("+", "-") && code.isBinary(i)) {
            term(site);
        }
        if (site.token().is("=")
                && code.at(code.opener(i) - 1).is("for")
                && site.at(2).is("+", "-")
                && site.at(4).is(";")) {
            site.replace(2, i + 1, i + 3, "0");
        }
        if (site.token().is("range") && code.closer(i + 1) > i + 3) {
            IntStream.range(i + 2, code.closer(i + 1))
                    .filter(j -> code.at(j).is(",") && code.opener(j) == i + 1)
                    .limit(1)
                    .forEach(comma -> site.replace(2, i + 2, comma - 1, "0"));
        }
        extremeStart(site);
        swapNeighbours(site);
        brackets(site);
        copy(site);
        conversion(site);
    }

    private static boolean isPossible(RepairSite site, String other) {
        boolean inBrackets = site.code().at(site.code().opener(site.i())).is("(");
        return switch (other) {
            case "=" -> !inBrackets && !site.isJava();
            case "==" ->
                !site.token().is("=")
                        || (inBrackets
                                && site.code()
                                        .at(site.code().opener(site.i()) - 1)
                                        .is("if", "while"));
            case "+=", "|=" ->
                !inBrackets
                        && site.at(1).sort() != Token.Sort.NUMBER
                        && !site.at(1).is("true", "false", "True", "False", "new", "[");
            case "//" -> site.isPython();
            default -> true;
        };
    }

    /** A needless term; a difference that lacks its abs or its offset, or is the wrong way round. */
    private static void term(RepairSite site) {
        Code code = site.code();
        int first = code.operandStart(site.i() - 1);
        int last = code.operandEnd(site.i() + 1);
        String left = code.between(first, site.i() - 1);
        String right = code.between(site.i() + 1, last);
        site.replace(site.at(1).is("1") ? 2 : 3.5, first, last, left);
        if (site.token().is("-") && site.at(1).sort() != Token.Sort.NUMBER) {
            String whole = code.between(first, last);
            if (!code.at(first - 2).is("abs")) {
                site.replace(1.5, first, last, (site.isJava() ? "Math.abs(" : "abs(") + whole + ")");
            }
            site.replace(2.5, first, last, right + " - " + left);
            for (Variables.Variable size : site.variables().numbersAt(site.i())) {
                site.replace(
                        site.variables().isGlobal(size) || size.name().matches("n|N|size") ? 2 : 5,
                        first,
                        last,
                        whole + " + " + size.name());
            }
        }
    }

    /** A maximum or a minimum that starts at 0, or at another value that the data can pass. */
    private static void extremeStart(RepairSite site) {
        Code code = site.code();
        int i = site.i();
        int number = site.at(2).is("-") ? i + 3 : i + 2;
        if (!code.isName(i)
                || !site.at(1).is("=")
                || code.at(number).sort() != Token.Sort.NUMBER
                || !(code.at(number + 1).is(",", ";") || code.startsLine(number + 1))
                || code.at(code.opener(i)).is("(")
                || IntStream.range(number, code.size())
                        .noneMatch(j -> code.at(j).is(site.token().text()) && keepsAnExtreme(code, j))) {
            return;
        }
        int declared =
                site.variables().named(i).map(Variables.Variable::declared).orElse(i);
        int type = site.variables().isDeclaration(i) ? i : declared;
        while (type > 0 && !code.isType(type) && !code.at(type).is("ll", "LL", ";", "{", "}")) {
            type--;
        }
        boolean isLong = code.at(type).is("long", "ll", "LL", "int64_t", "double");
        String box = isLong ? "Long" : "Integer";
        String huge = site.isPython() ? "10**18" : isLong ? "1e18" : "2e9";
        site.replace(1.8, i + 2, number, site.isJava() ? box + ".MIN_VALUE" : "-" + huge);
        site.replace(1.8, i + 2, number, site.isJava() ? box + ".MAX_VALUE" : huge);
    }

    /** {@code best = max(...)}, or {@code best = x} straight after a comparison with {@code best}. */
    private static boolean keepsAnExtreme(Code code, int name) {
        int test = code.at(name - 1).is("{") ? name - 2 : name - 1;
        return code.at(name + 1).is("=")
                && (code.at(name + 2).is("max", "min")
                        || code.at(name + 4).is("max", "min")
                        || (code.at(test).is(")", ":")
                                && IntStream.range(Math.max(0, test - 12), test)
                                        .anyMatch(j -> code.at(j)
                                                        .is(code.at(name).text())
                                                && (code.at(j - 1).is("<", ">", "<=", ">=")
                                                        || code.at(j + 1).is("<", ">", "<=", ">=")))));
    }

    /** {@code a[j][i]} for {@code a[i][j]}, and {@code f(b, a)} for {@code f(a, b)}. */
    private static void swapNeighbours(RepairSite site) {
        Code code = site.code();
        int i = site.i();
        if (site.token().is("]")
                && site.at(1).is("[")
                && !site.at(-1).is("[")
                && site.at(-1).sort() != Token.Sort.NUMBER) {
            int open = code.opener(i);
            site.replace(
                    2.4,
                    open + 1,
                    code.closer(i + 1) - 1,
                    code.between(i + 2, code.closer(i + 1) - 1) + "][" + code.between(open + 1, i - 1));
        }
        if (site.token().is(",")
                && code.at(code.opener(i)).is("(")
                && code.isName(i + 1)
                && !site.variables().isDeclaration(i - 1)) {
            int first = code.operandStart(i - 1);
            int last = code.operandEnd(i + 1);
            if (code.at(first - 1).is("(", ",") && code.at(last + 1).is(")", ",")) {
                site.replace(3, first, last, code.between(i + 1, last) + ", " + code.between(first, i - 1));
            }
        }
    }

    /** {@code a & b == 0}, a lost {@code !}, and an {@code abs} that closes too early or too late. */
    private static void brackets(RepairSite site) {
        Code code = site.code();
        int i = site.i();
        if (site.token().is("&", "|", "^", "<<", ">>") && code.isBinary(i)) {
            int first = code.operandStart(i - 1);
            int last = code.operandEnd(i + 1);
            if (code.at(last + 1).is("==", "!=", "-", "+")) {
                site.replace(1.5, first, last, "(" + code.between(first, last) + ")");
            }
        }
        if (site.at(-1).is("&&", "||", "and", "or", "if")
                || (site.at(-1).is("(") && site.at(-2).is("if"))) {
            if (code.isName(i) && code.at(code.operandEnd(i) + 1).is(")", ":", "&&", "||", "and", "or")) {
                site.add(2.5, Edit.insertBefore(site.token(), site.isPython() ? "not " : "!"));
            }
        }
        if (site.token().is("abs") && site.at(1).is("(")) {
            int close = code.closer(i + 1);
            int first = site.at(-1).is(".") ? i - 2 : i;
            site.replace(3, first, close, code.between(i + 2, close - 1));
            for (int j = i + 2; j < close; j++) {
                if (code.at(j).is("==") && code.opener(j) == i + 1) {
                    site.replace(1.5, j - 1, close, code.at(j - 1).text() + ") " + code.between(j, close - 1));
                }
            }
            if (code.at(close + 1).is("-")) {
                site.replace(
                        2.5,
                        close,
                        code.operandEnd(close + 2),
                        " " + code.between(close + 1, code.operandEnd(close + 2)) + ")");
            }
        }
    }

    /** A list that is stored or passed on, and then changed. */
    private static void copy(RepairSite site) {
        boolean whole = site.at(-1).is("(", "=", ",")
                && (site.at(1).is(")", ";", ",") || site.code().startsLine(site.i() + 1));
        if (whole
                && site.variables()
                        .named(site.i())
                        .filter(variable -> variable.rank() > 0 || site.at(-2).is("append", "add"))
                        .isPresent()) {
            double cost = site.at(-2).is("append", "add") || site.at(-1).is("=") ? 1 : 4;
            String name = site.token().text();
            (site.isPython()
                            ? List.of(name + "[:]")
                            : site.isJava()
                                    ? List.of(name + ".clone()", "new ArrayList<>(" + name + ")")
                                    : List.<String>of())
                    .forEach(copy -> site.replace(cost, copy));
        }
        if (site.isPython()
                && site.token().is("[")
                && site.at(1).is("[")
                && site.code().at(site.code().closer(site.i()) + 1).is("*")) {
            int close = site.code().closer(site.i());
            int last = site.code().operandEnd(close + 2);
            site.replace(
                    1,
                    site.i(),
                    last,
                    "[" + site.code().between(site.i() + 1, close - 1) + " for _ in range("
                            + site.code().between(close + 2, last) + ")]");
        }
    }

    /** Text that should have been a number, and scanf's or printf's arguments. */
    private static void conversion(RepairSite site) {
        Code code = site.code();
        if (site.isPython() && (site.token().is("input") || site.at(2).is("split"))) {
            int last = code.operandEnd(site.i());
            String read = code.between(site.i(), last);
            site.replace(
                    1.5, site.i(), last, read.contains("split") ? "list(map(int, " + read + "))" : "int(" + read + ")");
            site.replace(2.5, site.i(), last, read + ".split()");
            if (site.at(2).sort() == Token.Sort.STRING) {
                site.replace(1, site.i() + 1, site.i() + 3, "()");
            }
        }
        if (site.token().sort() == Token.Sort.STRING) {
            String text = site.token().text();
            Stream.of(
                            text.replace("%d", "%lld"),
                            text.replace("%lld", "%d"),
                            text.replace("%c", "%d"),
                            text.replaceAll("^['\"](\\d)['\"]$", "$1"),
                            text.contains("%") ? text.replaceAll("^\"[^%]*+(%l*+d)[^%]*+$", "\"$1\\\\n\"") : "\"\"")
                    .filter(other -> !other.equals(text))
                    .forEach(other -> site.replace(2.5, other));
        }
        if (site.at(-1).is(",") && code.at(code.opener(site.i()) - 1).is("scanf") && code.isName(site.i())) {
            site.add(1, Edit.insertBefore(site.token(), "&"));
        }
    }
}
