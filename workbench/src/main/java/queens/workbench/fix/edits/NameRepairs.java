package queens.workbench.fix.edits;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/** The wrong variable, or a variable that is declared wrongly. */
final class NameRepairs {
    private static final int NEAREST = 6;

    private NameRepairs() {}

    static void at(RepairSite site) {
        if (site.variables().isDeclaration(site.i()) && !site.isPython()) {
            declaration(site);
        } else if (site.token().isWord()
                && !site.at(-1).is("for", "global")
                && !site.code().at(site.code().opener(site.i()) - 2).is("def")) {
            site.variables()
                    .named(site.i())
                    .ifPresentOrElse(used -> otherVariable(site, used), () -> otherFunction(site));
        } else if (site.token().sort() == Token.Sort.NUMBER) {
            number(site);
        }
    }

    private static void otherVariable(RepairSite site, Variables.Variable used) {
        Code code = site.code();
        List<Variables.Variable> alike = site.variables().seenAt(site.i()).stream()
                .filter(other -> other.isLike(used) && !other.equals(used))
                .toList();
        for (int rank = 0; rank < alike.size(); rank++) {
            Variables.Variable other = alike.get(rank);
            boolean onLine = IntStream.range(Math.max(0, site.i() - Code.REACH), code.lastOnLine(site.i()) + 1)
                    .anyMatch(j -> code.at(j).line() == site.token().line()
                            && code.at(j).is(other.name()));
            if (rank < NEAREST || onLine || used.rank() > 0) {
                site.replace((used.rank() > 0 ? 2 : 3.2) + (onLine ? 0 : 0.8) + 0.2 * rank, other.name());
            }
        }
        if (used.rank() == 0
                && used.type().equals("number")
                && !site.at(1).is("=", "++", "--", "+=", "-=", ".")
                && !site.at(-1).is("++", "--", "&", ">>")) {
            boolean compared = site.at(-1).is("==", "<", ">", "<=", ">=", "!=")
                    && site.at(1).is(")", ";", ":", "&&", "||", "and", "or");
            boolean passed = site.at(-1).is("(", ",", "=") && site.at(1).is(")", ",", ";");
            if (compared || passed) {
                site.replace(compared ? 2.2 : 3, used.name() + " + 1");
                site.replace(compared ? 2.2 : 3.4, used.name() + " - 1");
                site.replace(3.6, "0");
                site.replace(3.8, "1");
            }
        }
    }

    /** {@code placeBlack} for {@code placeWhite}. */
    private static void otherFunction(RepairSite site) {
        Code code = site.code();
        Map<String, Long> functions = new LinkedHashMap<>();
        for (int j = 0; site.at(1).is("(") && j < code.size(); j++) {
            if (isDefinition(code, j)) {
                functions.put(code.at(j).text(), commas(code, j + 1));
            }
        }
        Long arguments = functions.remove(site.token().text());
        if (arguments != null && !isDefinition(code, site.i())) {
            functions.forEach((name, others) -> {
                if (others.equals(arguments) && !name.equals("main") && canCall(site, name)) {
                    site.replace(2.5, name);
                }
            });
        }
    }

    /** C++ needs a function to be declared above its call, and only a statement can do without a value. */
    private static boolean canCall(RepairSite site, String function) {
        Code code = site.code();
        int first = IntStream.range(0, code.size())
                .filter(j -> code.at(j).is(function))
                .findFirst()
                .orElseThrow();
        boolean comesLater = code.dialect() == Dialect.C && first > site.i() && code.opener(first) < 0;
        return !comesLater
                && (!isVoid(code, function)
                        || isVoid(code, site.token().text())
                        || !site.at(-1).is("(", "&&", "||", "!", "=", "+="));
    }

    /** Whether the source defines a function of this name, and none that has a value. */
    static boolean isVoid(Code code, String function) {
        List<Integer> headings = IntStream.range(0, code.size())
                .filter(j -> code.at(j).is(function)
                        && code.at(j + 1).is("(")
                        && code.at(code.closer(j + 1) + 1).is("{", "throws"))
                .boxed()
                .toList();
        return !headings.isEmpty()
                && headings.stream().allMatch(j -> code.at(j - 1).is("void"));
    }

    /** Whether a call passes a number or a sum for this parameter, which then cannot be a reference. */
    private static boolean getsAValue(Code code, int parameter) {
        int own = code.opener(parameter);
        long position = commas(code, own, parameter);
        return IntStream.range(0, code.size())
                .filter(j -> code.opener(j) != own
                        && code.at(code.opener(j)).is("(")
                        && code.at(code.opener(j) - 1).is(code.at(own - 1).text()))
                .filter(j ->
                        code.at(j).sort() == Token.Sort.NUMBER || code.at(j).is("+", "-"))
                .anyMatch(j -> commas(code, code.opener(j), j) == position
                        && commas(code, code.opener(j)) == commas(code, own));
    }

    static boolean isDefinition(Code code, int i) {
        return code.isName(i)
                && code.at(i + 1).is("(")
                && (code.at(i - 1).is("def")
                        || (code.isType(i - 1)
                                && code.at(code.closer(i + 1) + 1).is("{", "throws")));
    }

    private static long commas(Code code, int open) {
        return commas(code, open, code.closer(open));
    }

    private static long commas(Code code, int open, int end) {
        return IntStream.range(open, end)
                .filter(j -> code.at(j).is(",") && code.opener(j) == open)
                .count();
    }

    /** Whether a number is the size of an array that is being declared: its first size, or any of a global one. */
    private static boolean isArraySize(RepairSite site) {
        Code code = site.code();
        int before = code.opener(site.i()) - 1;
        int name = before;
        while (code.at(name).is("]")) {
            name = code.opener(name) - 1;
        }
        return site.variables().isDeclaration(name)
                && (name == before || (code.dialect() == Dialect.C && code.opener(name) < 0));
    }

    /** An array that is too small, or a constant where a variable was meant. */
    private static void number(RepairSite site) {
        if (!site.token().text().matches("\\d{1,6}")) {
            return;
        }
        int value = Integer.parseInt(site.token().text());
        if (value > 2 && site.at(-1).is("[", "=", "*", "(", "N", "MAX", "MAXN")) {
            site.replace(site.at(-1).is("[") ? 1.8 : 2.8, "" + 2 * value);
            site.replace(3, "" + 4 * value);
        }
        if (value > 2
                && site.at(1).is("]")
                && site.at(2).is("[")
                && site.at(3).is(site.token().text())) {
            site.replace(1.8, site.i(), site.i() + 3, 2 * value + "][" + 2 * value);
        }
        if (!site.at(-1).is("return") && !isArraySize(site)) {
            site.variables().numbersAt(site.i()).stream()
                    .limit(value > 2 ? NEAREST : 3)
                    .forEach(variable -> site.replace(value > 2 ? 3 : 4.6, variable.name()));
        }
    }

    private static void declaration(RepairSite site) {
        Code code = site.code();
        int i = site.i();
        int first = i;
        while (code.isType(first - 1) || code.at(first - 1).is("[", "]", "static")) {
            first--;
        }
        boolean isLocal = code.at(code.opener(i)).is("{");
        boolean isArray = site.at(1).is("[");
        if (isLocal && site.at(1).is("=") && site.variables().named(i).isPresent()) {
            site.replace(1, first, i, site.token().text());
        }
        int last = isArray ? code.operandEnd(i) : i;
        if (isLocal && !site.isJava() && code.at(last + 1).is(";", ",")) {
            site.add(1.5, Edit.insertAfter(code.at(last), isArray ? " = {0}" : " = 0"));
        }
        if (code.at(first).is("static") && code.opener(code.opener(i)) >= (site.isJava() ? 0 : -1) && isLocal) {
            site.replace(2.5, first, first + 1, code.at(first + 1).text());
        }
        if (site.at(-1).is("int", "short", "char", "byte")) {
            site.replace(
                    site.at(-1).is("int") ? 4.5 : 2,
                    i - 1,
                    i - 1,
                    site.at(-1).is("int") ? site.isJava() ? "long" : "long long" : "int");
        }
        if (!site.isJava()
                && site.at(-1).is("int", ">", ">>")
                && code.at(code.opener(i)).is("(")
                && site.at(1).is(",", ")")
                && !getsAValue(code, i)) {
            site.add(3, Edit.insertBefore(site.token(), "&"));
        }
    }
}
