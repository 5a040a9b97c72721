package queens.workbench.fix.edits;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;

/** What the compiler and the checks have pointed at in one source, and the order of edits that follows from it. */
public final class Suspects {
    private static final double NEAR_A_FINDING = 1;
    private static final double LEFT_AS_IT_IS = 2;
    private static final int MOST_FOR_A_LINE = 8;
    private static final int MOST_TOGETHER = 100;

    private record Choice(Patch patch, double cost) {}

    private final Code code;
    private final Variables variables;
    private final List<Repair> repairs;
    private final List<List<Repair>> returns;
    private final Set<Integer> lines;

    /**
     * Lines count from 1.
     *
     * @param lines where a run with checks or a warning found something
     * @param missingReturns where the compiler says that a function can end without its value
     */
    public Suspects(Code code, Set<Integer> lines, Set<Integer> missingReturns) {
        this.code = code;
        this.variables = new Variables(code);
        this.repairs = Repairs.of(code);
        this.returns = ReturnRepairs.of(code, missingReturns);
        this.lines = new TreeSet<>(lines);
    }

    /** Patches that end every function that lacks its return, and mend the other suspect lines too. The likeliest first. */
    public List<Patch> together() {
        List<Choice> choices = List.of(new Choice(Patch.NONE, 0));
        for (List<Repair> endings : returns) {
            choices = combined(choices, endings.stream().map(Suspects::choice).toList());
        }
        for (int line : lines) {
            choices = combined(
                    choices,
                    Stream.concat(
                                    Stream.of(new Choice(Patch.NONE, returns.isEmpty() ? LEFT_AS_IT_IS : 0)),
                                    repairsFor(line).stream()
                                            .limit(MOST_FOR_A_LINE)
                                            .map(Suspects::choice))
                            .toList());
        }
        return choices.stream()
                .map(Choice::patch)
                .filter(patch -> patch.edits().size() > (returns.isEmpty() ? 1 : 0))
                .distinct()
                .toList();
    }

    /** Every single edit, the likeliest first. Each comes with the likeliest returns, without which C++ may crash anyway. */
    public List<Patch> singles() {
        Patch ended =
                new Patch(returns.stream().map(endings -> endings.get(0).edit()).toList());
        return repairs.stream()
                .sorted(Comparator.comparingDouble(
                        repair -> repair.cost() - (lines.contains(repair.edit().line()) ? NEAR_A_FINDING : 0)))
                .map(repair -> Patch.of(repair.edit()).plus(ended))
                .toList();
    }

    /** Whether an edit supplies a missing return. */
    public boolean isReturn(Edit edit) {
        return returns.stream()
                .flatMap(List::stream)
                .anyMatch(ending -> ending.edit().equals(edit));
    }

    /** Those on the line, and those of a declaration that it uses, such as an array's size or a first value. */
    private List<Repair> repairsFor(int line) {
        Set<Integer> declarations = IntStream.range(0, code.size())
                .filter(i -> code.at(i).line() == line && code.isName(i))
                .mapToObj(variables::named)
                .flatMap(Optional::stream)
                .map(Variables.Variable::declared)
                .filter(i -> i >= 0)
                .collect(Collectors.toSet());
        return repairs.stream()
                .filter(repair -> repair.edit().line() == line
                        || declarations.stream()
                                .anyMatch(i -> code.at(i).end() <= repair.edit().start()
                                        && repair.edit().end()
                                                <= code.at(code.operandEnd(i)).end()))
                .toList();
    }

    private static Choice choice(Repair repair) {
        return new Choice(Patch.of(repair.edit()), repair.cost());
    }

    private static List<Choice> combined(List<Choice> some, List<Choice> others) {
        return some.stream()
                .flatMap(one -> others.stream()
                        .map(other -> new Choice(one.patch().plus(other.patch()), one.cost() + other.cost())))
                .sorted(Comparator.comparingDouble(Choice::cost))
                .limit(MOST_TOGETHER)
                .toList();
    }
}
