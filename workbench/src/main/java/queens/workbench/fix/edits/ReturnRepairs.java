package queens.workbench.fix.edits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;
import queens.workbench.source.Token;

/** The ways to end a C or C++ function that the compiler says can end without its value. */
final class ReturnRepairs {
    private static final int MOST_VARIABLES = 3;

    private ReturnRepairs() {}

    /** For each function that holds one of the lines, its repairs, the likeliest first. */
    static List<List<Repair>> of(Code code, Set<Integer> warned) {
        Variables variables = new Variables(code);
        Set<Integer> bodies = new TreeSet<>();
        for (int line : warned) {
            // The last to open is the innermost. A warning usually names the closing brace, but may name any line.
            List<Integer> around = IntStream.range(0, code.size())
                    .filter(i -> mayLackAReturn(code, i)
                            && code.at(code.opener(parametersEnd(code, i))).line() <= line
                            && line <= code.at(code.closer(i)).line())
                    .boxed()
                    .toList();
            around.stream()
                    .filter(body -> around.stream().noneMatch(inner -> body < inner && inner < code.closer(body)))
                    .forEach(bodies::add);
        }
        return bodies.stream().map(body -> endings(code, variables, body)).toList();
    }

    private static boolean mayLackAReturn(Code code, int brace) {
        int close = parametersEnd(code, brace);
        int name = code.opener(close) - 1;
        return code.at(brace).is("{")
                && code.closer(brace) < code.size()
                && code.at(close).is(")")
                && !code.at(name).is("if", "for", "while", "switch", "catch", "main", "]")
                && !code.at(name - 1).is("void");
    }

    private static int parametersEnd(Code code, int brace) {
        return code.at(brace - 1).is("const") ? brace - 2 : brace - 1;
    }

    private static List<Repair> endings(Code code, Variables variables, int body) {
        int end = code.closer(body);
        Set<String> returned = IntStream.range(body, end)
                .filter(i -> code.at(i).is("return") && code.at(i + 2).is(";"))
                .mapToObj(i -> code.at(i + 1).text())
                .collect(Collectors.toSet());
        boolean isBool = code.at(code.opener(parametersEnd(code, body)) - 2).is("bool");
        String no = isBool ? "false" : "0";
        String yes = isBool ? "true" : "1";
        String name = code.at(code.opener(parametersEnd(code, body)) - 1).text();
        boolean recurses = IntStream.range(body, end).anyMatch(i -> code.at(i).is(name));
        // A test that leaves early with "no" ends with "yes". A recursive int is more often a search whose value is
        // unused.
        boolean endsWithYes = (returned.contains("0") || returned.contains("false")) && (isBool || !recurses);
        List<Repair> repairs = new ArrayList<>();
        repairs.add(new Repair(atEnd(code, body, no), endsWithYes ? 1.5 : 1));
        repairs.add(new Repair(atEnd(code, body, yes), endsWithYes ? 1 : 1.5));
        repairs.add(new Repair(atEnd(code, body, "-1"), 2.5));
        repairs.add(new Repair(atEnd(code, body, "{}"), 3));
        variables.seenAt(end - 1).stream()
                .limit(MOST_VARIABLES)
                .forEach(variable -> repairs.add(
                        new Repair(atEnd(code, body, variable.name()), variable.declared() > body ? 1.8 : 2.4)));
        // The last statement may work the value out, or store it, and only forget to return it.
        int last = end - 2;
        while (last > body && !code.at(last).is(";", "{", "}", "else")) {
            last = code.at(last).is(")", "]") && code.opener(last) >= 0 ? code.opener(last) - 1 : last - 1;
        }
        if (code.at(end - 1).is(";") && code.isName(last + 1)) {
            repairs.add(new Repair(Edit.insertBefore(code.at(last + 1), "return "), 1.7));
        }
        repairs.sort(Comparator.comparingDouble(Repair::cost));
        return repairs;
    }

    private static Edit atEnd(Code code, int body, String value) {
        int end = code.closer(body);
        Token brace = code.at(end);
        if (!code.startsLine(end)) {
            return Edit.insertBefore(brace, "return " + value + "; ");
        }
        int above = code.text.lastIndexOf('\n', brace.start());
        return new Edit(brace.line() - 1, above, above, "\n" + code.indent(body + 1) + "return " + value + ";");
    }
}
