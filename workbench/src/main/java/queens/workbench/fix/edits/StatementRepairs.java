package queens.workbench.fix.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/** A statement that is missing, or stands in the wrong block. */
final class StatementRepairs {
    private static final Map<String, List<String>> UNDONE_VALUES = Map.of(
            "1",
            List.of("0"),
            "0",
            List.of("1"),
            "true",
            List.of("false"),
            "false",
            List.of("true"),
            "True",
            List.of("False"),
            "False",
            List.of("True"));
    private static final Map<String, String> UNDONE_CALLS =
            Map.of("push_back", "pop_back()", "append", "pop()", "push", "pop()");

    private StatementRepairs() {}

    static void at(RepairSite site) {
        Code code = site.code();
        int i = site.i();
        if (site.token().is(";")
                && site.at(-1).is(")")
                && code.at(code.opener(i - 1) - 1).is("if", "for", "while")) {
            site.replace(1, "");
        }
        if (site.token().is("else") && site.at(1).is("if")) {
            site.replace(3.5, i, i + 1, "if");
        } else if (site.token().is("elif")) {
            site.replace(3.5, "if");
        } else if (site.token().is("if")
                && site.startsStatement()
                && (site.isPython() || site.at(-1).is("}", ";"))) {
            site.replace(4, site.isPython() ? "elif" : "else if");
        }
        if (site.token().is("continue", "break", "return") && (site.at(1).is(";") || code.startsLine(i + 1))) {
            Stream.of("continue", "return")
                    .filter(other -> !site.token().is(other) && canJump(site, other, i))
                    .forEach(other -> site.replace(site.token().is("break") ? 3 : 1.8, other));
        }
        if (site.token().is("return") && code.isName(i + 1) && site.at(2).is("(")) {
            site.replace(3, i, i + 1, site.at(1).text());
        }
        if (site.startsStatement()) {
            if (code.isName(i) && site.at(1).is("(")) {
                undo(site);
                useResult(site);
            } else if (code.isName(i) && site.at(1).is("+=") && site.at(3).is("(")) {
                undo(site);
            }
            endOfBlock(site);
            reset(site);
            if (site.isPython()) {
                indentation(site);
                declareGlobal(site);
            }
        }
    }

    /** A call whose result is dropped. C and C++ may return a call that has none, from a function that has none. */
    private static void useResult(RepairSite site) {
        Code code = site.code();
        boolean hasResult = !NameRepairs.isVoid(code, site.token().text());
        int body = site.i();
        while (code.opener(body) >= 0) {
            body = code.opener(body);
        }
        boolean needsResult = site.isJava()
                || (code.at(body - 1).is(")")
                        && code.at(code.opener(body - 1) - 2).is("int", "long", "bool"));
        if (hasResult || !needsResult) {
            site.add(3, Edit.insertBefore(site.token(), "return "));
        }
        if (hasResult) {
            site.variables().numbersAt(site.i()).stream()
                    .limit(6)
                    .forEach(sum -> site.add(4, Edit.insertBefore(site.token(), sum.name() + " += ")));
        }
    }

    private static boolean canJump(RepairSite site, String jump, int from) {
        return jump.equals("return") || site.variables().mayContinue(from);
    }

    /** After a call, takes back what one of the statements before it did. */
    private static void undo(RepairSite site) {
        Code code = site.code();
        int call = site.i();
        int above = code.lastOnLine(call);
        // The call may be one branch of an if, so the ends of the next blocks are tried too.
        List<Integer> places = new ArrayList<>(List.of(call));
        for (int block = code.opener(call);
                !site.isPython() && places.size() < 3 && code.opener(block) >= 0;
                block = code.opener(block)) {
            places.add(code.closer(block));
        }
        for (int j = Math.max(0, call - Code.REACH); j < call; j++) {
            if (new RepairSite(code, site.variables(), j, site.repairs()).startsStatement()
                    && site.variables().named(j).isPresent()) {
                for (String undone : undone(site, j)) {
                    String line = code.indent(j) + undone + (site.isPython() ? "" : ";");
                    for (int place : places) {
                        if (site.variables().canMove(j, undone, place)) {
                            site.addLine(place == call ? 1.2 : 2.6, place == call ? above : place, line);
                        }
                    }
                }
            }
        }
    }

    private static List<String> undone(RepairSite site, int first) {
        Code code = site.code();
        int last = code.operandEnd(first);
        String target = code.between(first, last);
        Token operator = code.at(last + 1);
        if (operator.is("=") && code.at(last).is("]")) {
            int value = code.lastOnLine(last) - (site.isPython() ? 0 : 1);
            String targets = code.at(value - 1).is("=") ? code.between(first, value - 1) : target + " =";
            return UNDONE_VALUES.getOrDefault(code.at(value).text(), List.of("1", "0", "-1")).stream()
                    .map(old -> targets + " " + old)
                    .toList();
        }
        if (operator.is("++", "--")) {
            return List.of(target + (operator.is("++") ? "--" : "++"));
        }
        if (operator.is("+=", "-=", "|=", "^=")) {
            return List.of(target
                    + (operator.is("+=") ? " -= " : operator.is("-=") ? " += " : " ^= ")
                    + code.between(last + 2, code.lastOnLine(last)).replace(";", ""));
        }
        int method = code.opener(last) - 1;
        if (!code.at(last).is(")") || !code.at(method - 1).is(".")) {
            return List.of();
        }
        String owner = code.between(first, method - 1);
        String argument = code.between(method + 1, last);
        return code.at(method).is("add", "insert")
                ? List.of(
                        owner + (code.at(method).is("add") ? "remove" : "erase") + argument,
                        owner + "remove(" + owner + "size() - 1)")
                : Stream.ofNullable(UNDONE_CALLS.get(code.at(method).text()))
                        .map(call -> owner + call)
                        .toList();
    }

    /** The return that should end the last case of a recursion. */
    private static void endOfBlock(RepairSite site) {
        Code code = site.code();
        int i = site.i();
        if (site.token().is("if")) {
            int brace = code.closer(i + 1) + 1;
            int last = site.isPython()
                    ? site.variables().blockEnd(i)
                    : code.at(brace).is("{") ? code.closer(brace) - 1 : -1;
            if (last > i && code.at(last).line() > site.token().line() && code.startsLine(last + 1)) {
                String indent = code.indent(code.lastOnLine(site.isPython() ? i : brace) + 1);
                Stream.of("return", "continue")
                        .filter(jump -> canJump(site, jump, last))
                        .forEach(jump -> site.addLine(
                                jump.equals("return") ? 1.4 : 3.5, last, indent + jump + (site.isPython() ? "" : ";")));
            }
        }
        if (!site.isPython()
                && !site.isJava()
                && site.at(-1).is("{")
                && NameRepairs.isDefinition(code, code.opener(i - 2) - 1)
                && !code.at(code.opener(i - 2) - 2).is("void")) {
            Stream.of("1", "0")
                    .forEach(
                            value -> site.addLine(2, code.closer(i - 1) - 1, code.indent(i) + "return " + value + ";"));
        }
    }

    /** A flag or a sum that should start afresh in each round of a loop. */
    private static void reset(RepairSite site) {
        Code code = site.code();
        int i = site.i();
        if (!site.token().is("for") || !code.startsLine(i) || i == 0) {
            return;
        }
        for (int j = i + 1; j < Math.min(code.size(), i + Code.REACH); j++) {
            if (code.at(j + 1).is("=")
                    && UNDONE_VALUES.containsKey(code.at(j + 2).text())
                    && !code.at(code.opener(j)).is("(")
                    && site.variables()
                            .named(j)
                            .filter(flag -> flag.declared() < i)
                            .isPresent()) {
                String value = UNDONE_VALUES
                        .getOrDefault(code.at(j + 2).text(), List.of("0"))
                        .get(0);
                site.addLine(
                        2.6, i - 1, code.indent(i) + code.at(j).text() + " = " + value + (site.isPython() ? "" : ";"));
            }
        }
    }

    private static void indentation(RepairSite site) {
        Code code = site.code();
        String own = code.indent(site.i());
        if (site.i() == 0
                || site.at(-1).is(":")
                || code.at(code.lastOnLine(site.i())).is(":")) {
            return;
        }
        Set<String> levels = new TreeSet<>();
        IntStream.range(Math.max(0, site.i() - 3 * Code.REACH), site.i())
                .filter(code::startsLine)
                .forEach(j -> levels.add(code.indent(j)));
        int start = site.token().start();
        levels.stream()
                .filter(level -> !level.equals(own)
                        && level.length() <= code.indent(site.i() - 1).length())
                .forEach(level -> site.add(1.6, new Edit(site.token().line(), start - own.length(), start, level)));
    }

    private static void declareGlobal(RepairSite site) {
        int def = site.variables().enclosingDef(site.i());
        if (def >= 0 && site.code().isName(site.i()) && site.at(1).is("=", "+=", "-=")) {
            int body = site.code().lastOnLine(def) + 1;
            Stream.of("global ", "nonlocal ")
                    .forEach(word -> site.addLine(
                            1.3,
                            def,
                            site.code().indent(body) + word + site.token().text()));
        }
    }
}
