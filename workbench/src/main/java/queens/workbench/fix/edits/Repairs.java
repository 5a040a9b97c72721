package queens.workbench.fix.edits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.workbench.mutate.EditKind;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;

/** All the single edits of a source: the mutations of {@code verify --mutants}, and those that only a repair needs. */
public final class Repairs {
    private static final Map<EditKind, Double> COSTS = Map.of(
            EditKind.BOUND,
            1.0,
            EditKind.OPERATOR,
            1.7,
            EditKind.CONSTANT,
            1.9,
            EditKind.COMPARISON,
            2.0,
            EditKind.DROPPED_STATEMENT,
            2.3,
            EditKind.INDEX,
            3.4);
    private static final Pattern PRINTS = Pattern.compile("\\A(?:print|puts|(?:std::)?cout|System\\.out)");

    private Repairs() {}

    /** The likeliest first. */
    public static List<Repair> of(Code code) {
        Variables variables = new Variables(code);
        List<Repair> repairs = new ArrayList<>();
        for (int i = 0; i < code.size(); i++) {
            RepairSite site = new RepairSite(code, variables, i, repairs);
            for (EditKind kind : EditKind.values()) {
                Optional.ofNullable(COSTS.get(kind))
                        .ifPresent(cost -> kind.edits(code, site.i()).forEach(edit -> add(site, kind, edit, cost)));
            }
            NameRepairs.at(site);
            ExpressionRepairs.at(site);
            ConditionRepairs.at(site);
            StatementRepairs.at(site);
        }
        Set<Edit> seen = new HashSet<>();
        return repairs.stream()
                .sorted(Comparator.comparingDouble(Repair::cost))
                .filter(repair -> seen.add(repair.edit()))
                .toList();
    }

    /** For each line that starts with a statement, an edit that prints the mark and stops when that line is reached. */
    public static List<Edit> probes(Code code, String mark) {
        Variables variables = new Variables(code);
        return IntStream.range(0, code.size())
                .mapToObj(i -> new RepairSite(code, variables, i, List.of()))
                .filter(site -> site.startsStatement() && code.startsLine(site.i()) && isPlainStatement(site))
                .map(site -> Edit.insertBefore(
                        site.token(),
                        site.isPython()
                                ? "print('" + mark + "'); raise SystemExit\n" + code.indent(site.i())
                                : site.isJava()
                                        ? "if (true) throw new Error(\"" + mark + "\"); "
                                        : "queens_stop(\"" + mark + "\"); "))
                .toList();
    }

    /** A line that declares or leaves something can matter without being reached. */
    private static boolean isPlainStatement(RepairSite site) {
        return site.token().is("if", "for") || (site.variables().named(site.i()).isPresent() && !site.isPython());
    }

    /** A statement that stands by itself goes without a trace, and one that prints is the likeliest to be left over. */
    private static void add(RepairSite site, EditKind kind, Edit edit, double cost) {
        if (kind != EditKind.DROPPED_STATEMENT) {
            site.add(cost, edit);
            return;
        }
        double likely = PRINTS.matcher(site.code().text.substring(edit.start(), edit.end()))
                        .find()
                ? 0.5
                : cost;
        boolean needsAStandIn = site.isPython() ? site.at(-1).is(":") : !site.startsStatement();
        site.add(likely, needsAStandIn ? edit : new Edit(edit.line(), edit.start(), edit.end(), ""));
    }
}
