package queens.spec.bounds;

import java.util.List;
import java.util.Optional;
import queens.spec.model.Constraint;
import queens.spec.model.Constraint.Trait;
import queens.spec.model.Demands;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Layout;
import queens.spec.model.Linear;
import queens.spec.model.Num;
import queens.spec.model.Operator;
import queens.spec.model.Origin;
import queens.spec.model.Relation;
import queens.spec.model.Relation.Sign;
import queens.spec.model.SpecError;
import queens.spec.model.Variable;
import queens.support.Message;

/** Puts comparisons in their simplest form, and adds those that follow from the other constraints, so that sizes are drawn to fit. */
final class Implications {
    private final Layout layout;
    private final List<Domain> domains;
    private final Demands result = Demands.empty();

    private Implications(Layout layout, List<Domain> domains) {
        this.layout = layout;
        this.domains = domains;
    }

    static Demands of(Layout layout, List<Domain> domains, Demands written) {
        Implications all = new Implications(layout, domains);
        for (Relation relation : written.relations()) {
            all.add(
                    all.lengths(relation.left(), relation.origin()),
                    relation.sign(),
                    all.lengths(relation.right(), relation.origin()),
                    relation.origin(),
                    relation.written());
        }
        for (Constraint constraint : written.constraints()) {
            all.result
                    .constraints()
                    .add(
                            constraint instanceof Constraint.Sum sum
                                    ? new Constraint.Sum(
                                            all.lengths(sum.term(), sum.origin()),
                                            sum.sign(),
                                            sum.reversed(),
                                            all.lengths(sum.bound(), sum.origin()),
                                            sum.last(),
                                            sum.scope(),
                                            sum.origin())
                                    : constraint);
        }
        List.copyOf(all.result.relations()).forEach(all::recogniseOrder);
        all.result.all(Constraint.Graph.class).forEach(all::graph);
        all.result.all(Constraint.Distinct.class).forEach(all::roomForDistinct);
        all.result.all(Constraint.Ordered.class).stream()
                .filter(Constraint.Ordered::strict)
                .forEach(all::roomForDistinct);
        return all.result;
    }

    /** A word's value is its length, so its bars go. Without them it is no number. */
    private Expr lengths(Expr expression, Origin origin) {
        if (expression instanceof Expr.Abs bars
                && bars.inner() instanceof Expr.Ref ref
                && domains.get(ref.variable().id()).isWord) {
            return ref;
        }
        if (expression instanceof Expr.Ref ref && domains.get(ref.variable().id()).isWord) {
            throw new SpecError(origin, Message.of("spec.word-not-number", ref.variable()));
        }
        return expression.withParts(part -> lengths(part, origin));
    }

    private void add(Expr left, Sign sign, Expr right, Origin origin, boolean written) {
        if (sign.isOrder() && left instanceof Expr.Abs bars) {
            add(Expr.of(0).minus(right), sign, bars.inner(), origin, written);
            add(bars.inner(), sign, right, origin, written);
        } else if (sign.isOrder() && right instanceof Expr.Binary least && least.operator() == Operator.MIN) {
            least.parts().forEach(part -> add(left, sign, part, origin, written));
        } else if (sign.isOrder() && left instanceof Expr.Binary most && most.operator() == Operator.MAX) {
            most.parts().forEach(part -> add(part, sign, right, origin, written));
        } else {
            Linear difference = Linear.of(left.minus(right));
            if (!difference.terms().isEmpty()) {
                result.relations().add(new Relation(left, sign, right, origin, written));
            } else if (!sign.holds(difference.constant(), Num.ZERO)) {
                throw Ranges.unmeetable(origin);
            }
        }
    }

    /** {@code a_i < a_{i+1}} is drawn as "increasing" is. */
    private void recogniseOrder(Relation relation) {
        if (relation.sign().isOrder()
                && relation.left() instanceof Expr.Ref left
                && relation.right() instanceof Expr.Ref right
                && left.variable().equals(right.variable())
                && left.variable().rank() == 1
                && !relation.all(Expr.Index.class).isEmpty()
                && layout.fieldsOf(left.variable()).size() == 1
                && !domains.get(left.variable().id()).isWord) {
            Linear.offset(right.subscripts().get(0), left.subscripts().get(0))
                    .filter(offset -> Math.abs(offset) == 1)
                    .ifPresent(offset -> result.constraints()
                            .add(new Constraint.Ordered(
                                    List.of(left.variable()),
                                    layout.firstOf(left.variable()).loop(0),
                                    offset > 0,
                                    relation.sign() == Sign.LESS,
                                    relation.origin())));
        }
    }

    private void graph(Constraint.Graph graph) {
        Origin origin = graph.origin();
        for (Variable end : graph.variables()) {
            add(graph.first(), Sign.AT_MOST, end.every(), origin, false);
            add(end.every(), Sign.AT_MOST, graph.lastVertex(), origin, false);
        }
        Expr edges = graph.loop().count;
        Expr size = graph.size();
        boolean forest = graph.is(Trait.ACYCLIC) && !graph.is(Trait.DIRECTED);
        if (graph.is(Trait.CONNECTED)) {
            add(size.plus(-1), forest ? Sign.EQUAL : Sign.AT_MOST, edges, origin, false);
        } else if (forest) {
            add(edges, Sign.AT_MOST, Expr.of(size.plus(-1), Operator.MAX, Expr.of(0)), origin, false);
        }
        if (graph.is(Trait.SIMPLE) && !forest) {
            boolean bothWays = graph.is(Trait.DIRECTED)
                    && !graph.is(Trait.ACYCLIC)
                    && !between(graph.variables()).filter(Sign::isOrder).isPresent();
            Expr pairs = graph.is(Trait.BIPARTITE) ? over(size.times(size), 4) : over(size.times(size.plus(-1)), 2);
            add(edges, Sign.AT_MOST, bothWays ? Expr.of(2).times(pairs) : pairs, origin, false);
        }
    }

    private Optional<Sign> between(List<Variable> pair) {
        return Rules.signBetween(result, pair.get(0), pair.get(1));
    }

    private void roomForDistinct(Constraint.OfMany distinct) {
        List<Variable> variables = distinct.variables();
        Item.Field first = layout.firstOf(variables.get(0));
        List<Optional<Expr>> sizes =
                variables.stream().map(variable -> size(variable, variable)).toList();
        if (sizes.contains(Optional.<Expr>empty()) || first.place.block().isAlternative()) {
            return;
        }
        Expr count = first.place.loops().stream()
                .dropWhile(loop -> loop != distinct.loop())
                .map(loop -> loop.count)
                .reduce(Expr::times)
                .orElseThrow();
        Expr room =
                sizes.stream().map(Optional::orElseThrow).reduce(Expr::times).orElseThrow();
        Optional<Sign> sign = variables.size() == 2 ? between(variables) : Optional.empty();
        Optional<Expr> shared = sign.flatMap(any -> size(variables.get(0), variables.get(1)));
        if (shared.isPresent()
                && sizes.stream()
                        .allMatch(size -> Linear.offset(size.orElseThrow(), shared.get())
                                .filter(offset -> offset <= 0)
                                .isPresent())
                && size(variables.get(1), variables.get(0))
                        .flatMap(size -> Linear.offset(size, shared.get()))
                        .filter(offset -> offset <= 0)
                        .isPresent()) {
            Expr pairs = shared.get().times(shared.get().plus(sign.get() == Sign.AT_MOST ? 1 : -1));
            room = sign.get() == Sign.EQUAL ? room : sign.get() == Sign.DIFFERENT ? pairs : over(pairs, 2);
        }
        if (distinct.loop().slot == 1 || count.all(Expr.Index.class).isEmpty()) {
            add(count, Sign.AT_MOST, room, distinct.origin(), false);
        }
    }

    /** How many whole numbers there are from one variable's lower bound to another's upper bound. */
    private Optional<Expr> size(Variable lowest, Variable highest) {
        Domain domain = domains.get(lowest.id());
        if (domain.choices.isPresent()) {
            return lowest.equals(highest)
                    ? Optional.of(Expr.of(domain.choices.get().size()))
                    : Optional.empty();
        }
        return end(lowest, false)
                .flatMap(low -> end(highest, true)
                        .map(high ->
                                Expr.of(Linear.of(high.minus(low).plus(1)).expression(), Operator.MAX, Expr.of(0))))
                .map(size -> size instanceof Expr.Binary atLeastZero
                                && Linear.of(atLeastZero.left()).terms().size() == 1
                        ? atLeastZero.left()
                        : size);
    }

    private Optional<Expr> end(Variable variable, boolean high) {
        Domain domain = domains.get(variable.id());
        Item.Field field = layout.firstOf(variable);
        return result.relations().stream()
                .filter(relation -> !domain.isWord
                        && domain.decimals == 0
                        && relation.refs().contains(variable.every()))
                .map(relation -> new Condition(relation, variable.every()))
                .filter(condition -> (high ? condition.boundsAbove : condition.boundsBelow)
                        && isWhole(condition.limit.orElseThrow()))
                .filter(condition -> condition.others.stream()
                        .allMatch(ref -> ref.subscripts().isEmpty()
                                && layout.isKnownAt(ref.variable(), field)
                                && layout.firstOf(ref.variable()).place.loops().size()
                                        < field.place.loops().size()))
                .map(condition ->
                        condition.limit.orElseThrow().plus(condition.relation.sign() != Sign.LESS ? 0 : high ? -1 : 1))
                .distinct()
                .reduce((one, other) -> Expr.of(one, high ? Operator.MIN : Operator.MAX, other));
    }

    private boolean isWhole(Expr expression) {
        return expression.all(Expr.class).stream()
                .noneMatch(part -> part instanceof Expr.Index
                        || (part instanceof Expr.Constant constant
                                && !constant.number().isWhole())
                        || (part instanceof Expr.Binary binary && binary.operator() == Operator.OVER)
                        || (part instanceof Expr.Ref ref
                                && domains.get(ref.variable().id()).decimals > 0));
    }

    private static Expr over(Expr expression, int divisor) {
        return Expr.of(expression, Operator.OVER, Expr.of(divisor));
    }
}
