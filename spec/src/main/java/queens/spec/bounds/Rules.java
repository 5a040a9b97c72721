package queens.spec.bounds;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.spec.model.Constraint;
import queens.spec.model.Demands;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Layout;
import queens.spec.model.Operator;
import queens.spec.model.Origin;
import queens.spec.model.Range;
import queens.spec.model.Relation;
import queens.spec.model.Relation.Sign;
import queens.spec.model.SpecError;
import queens.spec.model.Variable;
import queens.support.Message;

/** A layout with the constraints of the whole problem or of one subtask, made ready for reading and drawing. */
public final class Rules {
    public final Layout layout;
    public final Demands demands;
    public final Ranges ranges;

    /** What holds in the subtasks too, in the form in which it would have been written: a word with no least length is not empty. */
    public final Demands assumed = Demands.empty();

    private final List<Domain> domains;
    private final List<List<Condition>> conditions = new ArrayList<>();

    /** Throws a {@link SpecError} for a value with no bound, and for constraints that plainly no input meets. */
    public Rules(Layout layout, Demands written, boolean isSubtask) {
        this.layout = layout;
        layout.variables().forEach(variable -> requireOneKind(variable, written));
        domains = layout.variables().stream()
                .map(variable -> new Domain(variable, written))
                .toList();
        demands = Implications.of(layout, domains, written);
        requireWholeCounts();
        ranges = new Ranges(layout, domains, demands);
        ranges.narrow(conditions(), !isSubtask);
        for (Variable variable : layout.variables()) {
            if (domain(variable).isWord && !ranges.hasLow(variable)) {
                Origin origin =
                        new Origin(domain(variable).constraints.get(0).origin().line(), "1 <= |" + variable + "|");
                demands.relations().add(new Relation(Expr.of(1), Sign.AT_MOST, variable.every(), origin, true));
                assumed.relations()
                        .add(new Relation(Expr.of(1), Sign.AT_MOST, new Expr.Abs(variable.every()), origin, true));
            }
        }
        ranges.narrow(conditions(), !isSubtask);
        demands.all(Constraint.Sum.class).forEach(this::boundBySum);
        List<Condition> all = conditions();
        ranges.narrow(all, !isSubtask);
        ranges.finish();
        for (Variable variable : layout.variables()) {
            conditions.add(all.stream()
                    .filter(condition -> condition.target.variable().equals(variable))
                    .toList());
        }
    }

    public Domain domain(Variable variable) {
        return domains.get(variable.id());
    }

    public List<Condition> conditions(Variable variable) {
        return conditions.get(variable.id());
    }

    /** The sign of a comparison of just these two, whichever is on the left. */
    public static Optional<Sign> signBetween(Demands demands, Variable one, Variable other) {
        return demands.relations().stream()
                .filter(relation ->
                        List.of(relation.left(), relation.right()).containsAll(List.of(one.every(), other.every())))
                .map(Relation::sign)
                .min(Comparator.naturalOrder());
    }

    /** The loops that a sum runs over, the outermost first. */
    public List<Repeat> loopsOf(Constraint.Sum sum) {
        return layout.firstOf(sum.last()).place.loops().stream()
                .filter(loop -> loop.place.block().isIn(sum.scope()))
                .toList();
    }

    /** The range of one term of a sum. */
    public Range termOf(Constraint.Sum sum) {
        try {
            return sum.term().range(ranges.at(layout.firstOf(sum.last()).place));
        } catch (ArithmeticException unknown) {
            throw new SpecError(sum.origin(), Message.of("spec.bad-sum"));
        }
    }

    private List<Condition> conditions() {
        return demands.relations().stream()
                .distinct()
                .flatMap(relation -> relation.refs().stream().map(ref -> new Condition(relation, ref)))
                // Fixed bounds come first, so that an error names the constraint that contradicts them.
                .sorted(Comparator.comparing(condition -> !condition.isFixedBound()))
                .toList();
    }

    /** No term may pass a bound on the sum, and there must be room for all of them. */
    private void boundBySum(Constraint.Sum sum) {
        Range term = termOf(sum);
        List<Repeat> loops = loopsOf(sum);
        Field last = layout.firstOf(sum.last());
        Sign sign = sum.sign() == Sign.LESS ? Sign.LESS : Sign.AT_MOST;
        if (sum.boundsAbove()
                && term.low().signum() >= 0
                && sum.bound().all(Expr.Ref.class).stream().allMatch(ref -> layout.isKnownAt(ref.variable(), last))) {
            demands.relations().add(new Relation(sum.term(), sign, sum.bound(), sum.origin(), false));
        }
        if (loops.isEmpty()
                || last.place.block().isAlternative()
                || loops.get(0).place.block() != sum.scope()) {
            return;
        }
        Range each = loops.stream()
                .skip(1)
                .map(ranges::count)
                .reduce(
                        term,
                        (all, count) -> new Range(
                                all.low().times(count.low()), all.high().times(count.high())));
        Expr count = Expr.of(loops.get(0).count, Operator.MAX, Expr.of(0));
        if (sum.boundsAbove() && term.low().signum() >= 0 && each.low().signum() > 0) {
            demands.relations()
                    .add(new Relation(
                            loops.get(0).count.times(new Expr.Constant(each.low())),
                            sign,
                            sum.bound(),
                            sum.origin(),
                            false));
        }
        if (sum.boundsBelow() && term.low().signum() >= 0 && ranges.isBounded(each.high())) {
            demands.relations()
                    .add(new Relation(
                            sum.bound(), sign, count.times(new Expr.Constant(each.high())), sum.origin(), false));
        }
    }

    private static void requireOneKind(Variable variable, Demands demands) {
        List<Constraint> own = demands.constraints().stream()
                .filter(constraint -> constraint instanceof Constraint.OfOne one
                        ? one.variable().equals(variable)
                        : constraint instanceof Constraint.OfMany many
                                && !(many instanceof Constraint.Distinct)
                                && many.variables().contains(variable))
                .toList();
        Map<Boolean, List<Constraint>> ofWords = own.stream()
                .collect(Collectors.groupingBy(constraint ->
                        constraint instanceof Constraint.Letters || constraint instanceof Constraint.Words));
        if (ofWords.size() > 1) {
            throw new SpecError(
                    requireNonNull(ofWords.get(false)).get(0).origin(), Message.of("spec.word-not-number", variable));
        }
    }

    private void requireWholeCounts() {
        Stream<Variable> counts = layout.loops().stream()
                .flatMap(loop -> loop.count.all(Expr.Ref.class).stream())
                .map(Expr.Ref::variable);
        Stream.concat(counts, demands.all(Constraint.Graph.class).stream().flatMap(graph -> graph.variables().stream()))
                .filter(variable -> domain(variable).isWord || domain(variable).decimals > 0)
                .forEach(variable -> {
                    throw new SpecError(layout.firstOf(variable).origin, Message.of("spec.not-whole", variable));
                });
    }
}
