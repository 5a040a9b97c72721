package queens.workbench.lenient;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import queens.workbench.explain.MissingReturn;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/**
 * Makes a C++ function void if it lacks a return and its value is never used. No value is made up: should this miss a
 * use, the program no longer compiles, and nothing is forgiven.
 */
final class UnusedReturns {
    private final Map<String, Code> files = new LinkedHashMap<>();
    private final Map<String, List<Edit>> edits = new HashMap<>();
    private final Set<String> functions = new TreeSet<>();

    /** @param sources each file's text by its name */
    UnusedReturns(Map<String, String> sources, String compilerLog) {
        Map<String, Set<Integer>> warned = new HashMap<>();
        sources.keySet().forEach(name -> warned.put(name, MissingReturn.linesIn(compilerLog, name)));
        if (warned.values().stream().allMatch(Set::isEmpty)) {
            return;
        }
        sources.forEach((name, text) -> files.put(name, new Code(text, Dialect.C)));
        files.forEach((name, code) -> {
            for (int i = 0; i < code.size(); i++) {
                int body = bodyOf(code, i);
                String function = code.at(i).text();
                if (body >= 0
                        && spansAny(code, i, code.closer(body), warned.getOrDefault(name, Set.of()))
                        && !function.equals("main")
                        && !functions.contains(function)) {
                    makeVoid(function, typeOf(code, i));
                }
            }
        });
    }

    Set<String> functions() {
        return functions;
    }

    String applyTo(String file, String text) {
        StringBuilder changed = new StringBuilder(text);
        edits.getOrDefault(file, List.of()).stream()
                .sorted(Comparator.comparingInt(Edit::start).reversed())
                .forEach(edit -> changed.replace(edit.start(), edit.end(), edit.replacement()));
        return changed.toString();
    }

    /** A warning usually names the closing brace, but may name any line of the function. */
    private static boolean spansAny(Code code, int first, int last, Set<Integer> lines) {
        return lines.stream()
                .anyMatch(line ->
                        code.at(first).line() <= line && line <= code.at(last).line());
    }

    private void makeVoid(String function, String type) {
        if (type.isEmpty() || type.equals("void")) {
            return;
        }
        Map<String, List<Edit>> planned = new HashMap<>();
        for (Map.Entry<String, Code> file : files.entrySet()) {
            Code code = file.getValue();
            List<Edit> inFile = planned.computeIfAbsent(file.getKey(), any -> new ArrayList<>());
            int ownBodyEnd = -1;
            for (int i = 0; i < code.size(); i++) {
                if (!code.at(i).is(function) || !code.at(i + 1).is("(")) {
                    continue;
                }
                int start = qualifiedStart(code, i);
                if (typeOf(code, i).equals(type)) {
                    inFile.add(Edit.replace(code.at(typeStart(code, start)), code.at(start - 1), "void "));
                    int body = bodyOf(code, i);
                    ownBodyEnd = body < 0 ? ownBodyEnd : code.closer(body);
                    inFile.addAll(body < 0 ? List.of() : discardResults(code, body));
                } else if (!isStatement(code, start, code.closer(i + 1), i < ownBodyEnd)) {
                    return;
                }
            }
        }
        functions.add(function);
        planned.forEach((file, more) ->
                edits.computeIfAbsent(file, any -> new ArrayList<>()).addAll(more));
    }

    /** A function that returns its own call only hands the value on to its callers. */
    private static boolean isStatement(Code code, int first, int last, boolean inOwnBody) {
        Token before = code.at(first - 1);
        return code.at(last + 1).is(";", ",")
                && code.at(code.opener(first)).is("{")
                && (before.is(";", "{", "}", ")", ",", ":", "else", "do") || (inOwnBody && before.is("return")));
    }

    private static List<Edit> discardResults(Code code, int body) {
        List<Edit> edits = new ArrayList<>();
        for (int i = body; i < code.closer(body); i++) {
            if (code.at(i).is("return") && !code.at(i + 1).is(";")) {
                edits.add(Edit.insertAfter(code.at(i), " (void)("));
                while (i < code.size() && !code.at(i + 1).is(";")) {
                    i = code.at(i + 1).is("(", "[", "{") ? code.closer(i + 1) : i + 1;
                }
                edits.add(Edit.insertAfter(code.at(i), ")"));
            }
        }
        return edits;
    }

    /** The brace that opens the function that this name defines, or -1. */
    private static int bodyOf(Code code, int name) {
        if (!code.isName(name) || !code.at(name + 1).is("(")) {
            return -1;
        }
        int next = code.closer(name + 1) + 1;
        while (code.at(next).is("const", "noexcept", "override", "final")) {
            next++;
        }
        return code.at(next).is("{") ? next : -1;
    }

    private static String typeOf(Code code, int name) {
        int start = qualifiedStart(code, name);
        return code.between(typeStart(code, start), start - 1).replaceAll("\\s", "");
    }

    /** Goes back over {@code Board::} and {@code boards[i].}. */
    private static int qualifiedStart(Code code, int name) {
        int first = name;
        while (code.at(first - 1).is("::", ".", "->") && first > 1) {
            first = code.operandStart(first - 2);
        }
        return first;
    }

    /** A type stands on one line, which keeps the end of a #define out of it. */
    private static int typeStart(Code code, int name) {
        int first = name;
        while (code.at(first - 1).line() == code.at(name - 1).line()
                && (code.at(first - 1).isWord()
                        || code.at(first - 1).is("*", "&", "::")
                        || code.inTypeArguments(first - 1))) {
            first--;
        }
        while (first < name
                && (code.at(first).is("static", "inline", "virtual", "extern", "friend", "template")
                        || code.inTypeArguments(first))) {
            first++;
        }
        return first;
    }
}
