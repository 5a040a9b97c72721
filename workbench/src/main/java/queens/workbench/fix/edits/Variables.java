package queens.workbench.fix.edits;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;

/** The variables of a source, and where each can be seen. It need not be exact: a wrong guess only costs a build. */
final class Variables {
    /** It is seen from the token that declares it up to {@code end}. {@code rank} is how many subscripts it takes. */
    record Variable(String name, String type, int rank, int declared, int end) {
        boolean isLike(Variable other) {
            return rank == other.rank && type.equals(other.type);
        }
    }

    private static final Pattern LOOP_MACRO =
            Pattern.compile("\\A[ \\t]*+#[ \\t]*+define(?!\\w).*(?<!\\w)(?:for|while)(?!\\w)");

    private final Code code;
    private final boolean hasLoopMacro;
    private final List<Variable> all = new ArrayList<>();
    private final Set<Integer> declarations = new HashSet<>();
    private final Map<String, Integer> ranks = new HashMap<>();

    Variables(Code code) {
        this.code = code;
        this.hasLoopMacro = code.text
                .replaceAll("\\\\\\R", " ")
                .lines()
                .anyMatch(line -> LOOP_MACRO.matcher(line).find());
        for (int i = 0; i < code.size(); i++) {
            if (code.isName(i)) {
                int rank = 0;
                for (int next = i + 1; code.at(next).is("["); next = code.closer(next) + 1) {
                    rank++;
                }
                ranks.merge(code.at(i).text(), rank, Math::max);
            }
        }
        for (int i = 0; i < code.size(); i++) {
            if (code.isName(i) && !code.at(i - 1).is(".", "->", "::")) {
                if (code.dialect() == Dialect.PYTHON) {
                    notePython(i);
                } else {
                    noteTyped(i);
                }
            }
        }
    }

    boolean isDeclaration(int i) {
        return declarations.contains(i);
    }

    /** The latest declared first. */
    List<Variable> seenAt(int i) {
        Map<String, Variable> seen = new LinkedHashMap<>();
        for (Variable variable : all) {
            if (variable.declared() < i && i <= variable.end()) {
                seen.remove(variable.name());
                seen.put(variable.name(), variable);
            }
        }
        List<Variable> latestFirst = new ArrayList<>(seen.values());
        Collections.reverse(latestFirst);
        return latestFirst;
    }

    Optional<Variable> named(int i) {
        return code.at(i - 1).is(".", "->", "::")
                ? Optional.empty()
                : seenAt(i).stream()
                        .filter(variable -> code.at(i).is(variable.name()))
                        .findFirst();
    }

    List<Variable> numbersAt(int i) {
        return seenAt(i).stream()
                .filter(variable -> variable.rank() == 0 && variable.type().equals("number"))
                .toList();
    }

    /** Whether a line below a token could use a part of the statement at {@code first}. Python's blocks hide no name. */
    boolean canMove(int first, String part, int below) {
        if (code.dialect() == Dialect.PYTHON) {
            return true;
        }
        List<String> words = List.of(part.split("\\W+"));
        List<String> seen =
                seenAt(code.lastOnLine(below) + 1).stream().map(Variable::name).toList();
        return IntStream.rangeClosed(first, code.lastOnLine(first))
                .filter(i -> words.contains(code.at(i).text()) && named(i).isPresent())
                .allMatch(i -> seen.contains(code.at(i).text()));
    }

    /** False only where a {@code continue} would cost a failed build, since no loop is around it. */
    boolean mayContinue(int i) {
        return code.dialect() == Dialect.PYTHON
                || hasLoopMacro
                || IntStream.range(0, i).anyMatch(head -> code.at(head).is("for", "while", "do") && loopEnd(head) >= i);
    }

    private int loopEnd(int head) {
        int end = statementEnd(head + 1);
        while (code.at(end + 1).is("else", "catch")) {
            end = statementEnd(end + 1);
        }
        return end;
    }

    boolean isGlobal(Variable variable) {
        return variable.end() >= code.size() - 1;
    }

    private void noteTyped(int i) {
        int before = i - 1;
        while (code.at(before).is("*", "&")
                || (code.at(before).is("]") && code.at(before - 1).is("["))) {
            before -= code.at(before).is("]") ? 2 : 1;
        }
        boolean afterType = code.isType(before)
                || (code.isName(before)
                        && before == i - 1
                        && code.at(before).line() == code.at(i).line())
                || (code.at(before).is(">", ">>") && code.inTypeArguments(before));
        Variable last = all.isEmpty() ? null : all.get(all.size() - 1);
        boolean inList = code.at(before).is(",")
                && last != null
                && code.opener(last.declared()) == code.opener(i)
                && !code.between(last.declared(), i).contains(";")
                && !code.at(i + 1).isWord();
        boolean isFunction =
                code.at(i + 1).is("(") && (code.at(code.closer(i + 1) + 1).is("{", "throws") || code.isType(i + 2));
        if ((afterType || inList)
                && !isFunction
                && code.at(i + 1).is("=", ",", ";", "[", ")", ":", "(", "{")
                && !code.at(before).is("class", "struct")) {
            String type = inList && last != null
                    ? last.type()
                    : typeOf(code.at(before).text());
            int dimensions = code.dialect() == Dialect.JAVA ? (i - 1 - before) / 2 : 0;
            add(i, type, dimensions, scopeEnd(i));
        }
    }

    private static String typeOf(String word) {
        return word.matches("int|long|short|unsigned|ll|LL|size_t|auto|var|\\w*int\\d+_t") ? "number" : word;
    }

    /** A parameter or a loop's variable lasts for the block or the statement after its brackets. */
    private int scopeEnd(int i) {
        int open = code.opener(i);
        return code.at(open).is("(") ? statementEnd(code.closer(open) + 1) : code.closer(open);
    }

    private int statementEnd(int first) {
        int at = first;
        while (at < code.size() && !code.at(at).is(";", "{")) {
            at = code.at(at).is("(") ? code.closer(at) + 1 : at + 1;
        }
        return code.at(at).is("{") ? code.closer(at) : at;
    }

    private void notePython(int i) {
        int first = i;
        while (code.at(first - 1).is(",") && code.isName(first - 2)) {
            first -= 2;
        }
        int last = i;
        while (code.at(last + 1).is(",") && code.isName(last + 2)) {
            last += 2;
        }
        boolean isParameter = code.at(code.opener(i) - 2).is("def");
        if (isParameter
                || code.at(first - 1).is("for")
                || (code.startsLine(first)
                        && code.opener(i) < 0
                        && code.at(last + 1).is("="))) {
            declarations.add(i);
            int end = functionEnd(i);
            if (named(i).filter(known -> known.end() == end || known.rank() > 0).isEmpty()) {
                boolean isCollection =
                        last == i && code.at(i + 1).is("=") && code.at(i + 2).is("[", "{", "set", "list");
                Variable variable = add(i, "number", isCollection ? 1 : 0, end);
                // A function may use a global that is set further down.
                if (isGlobal(variable)
                        && code.indent(i).isEmpty()
                        && !isParameter
                        && code.opener(i) < 0
                        && !code.at(first - 1).is("for")) {
                    all.add(0, new Variable(variable.name(), variable.type(), variable.rank(), -1, end));
                }
            }
        }
    }

    /** The last token of the Python function that a token is in. */
    int functionEnd(int i) {
        int def = enclosingDef(i);
        return def < 0 ? code.size() : blockEnd(def);
    }

    int enclosingDef(int i) {
        for (int at = i; at >= 0; at--) {
            if (code.at(at).is("def") && blockEnd(at) >= i) {
                return at;
            }
        }
        return -1;
    }

    /** The last token of the Python block under a line. */
    int blockEnd(int head) {
        int last = head;
        int indent = code.indent(head).length();
        while (last + 1 < code.size()
                && !(code.startsLine(last + 1)
                        && code.opener(last + 1) < 0
                        && code.indent(last + 1).length() <= indent)) {
            last++;
        }
        return last;
    }

    private Variable add(int i, String type, int leastRank, int end) {
        Variable variable = new Variable(
                code.at(i).text(),
                type,
                Math.max(leastRank, ranks.getOrDefault(code.at(i).text(), 0)),
                i,
                end);
        declarations.add(i);
        all.add(variable);
        return variable;
    }
}
