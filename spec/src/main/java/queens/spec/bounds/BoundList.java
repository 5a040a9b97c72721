package queens.spec.bounds;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import queens.spec.model.Constraint;
import queens.spec.model.Domain;
import queens.spec.model.Expr;
import queens.spec.model.Linear;
import queens.spec.model.Num;
import queens.spec.model.Operator;
import queens.spec.model.Range;
import queens.spec.model.Relation;
import queens.spec.model.Relation.Sign;
import queens.spec.model.Variable;
import queens.support.text.Excerpt;

/** Finds a spec's bounds, and words them. */
record BoundList(Rules rules) {
    List<Bound> all() {
        List<Bound> bounds = new ArrayList<>();
        rules.layout.variables().stream().filter(this::mayOccur).forEach(variable -> addEnds(variable, bounds));
        for (Relation relation : rules.demands.relations().stream().distinct().toList()) {
            boolean fixed = relation.refs().stream().anyMatch(ref -> new Condition(relation, ref).isFixedBound());
            if (relation.written()
                    && relation.sign().isOrder()
                    && !fixed
                    && mayMeet(relation)
                    && relation.refs().stream()
                            .allMatch(ref -> mayOccur(ref.variable()) && rules.domain(ref.variable()).decimals == 0)) {
                bounds.add(new Bound.Tight(
                        relation,
                        !isLinear(relation.left()),
                        text(relation.left(), 0) + equalTo(relation.sign(), relation.right())));
            }
        }
        for (Constraint.Sum sum : rules.demands.all(Constraint.Sum.class)) {
            Num most = rules.loopsOf(sum).stream()
                    .map(loop -> rules.ranges.count(loop).high())
                    .reduce(rules.termOf(sum).high(), Num::times);
            if (sum.sign().isOrder()
                    && !sum.reversed()
                    && !(sum.bound() instanceof Expr.Constant limit
                            && most.plus(sum.sign() == Sign.LESS ? 1 : 0).isBelow(limit.number()))
                    && rules.demands.all(Constraint.Sum.class).stream().noneMatch(other -> isStricter(other, sum))) {
                bounds.add(new Bound.Total(
                        sum,
                        !(sum.term() instanceof Expr.Ref),
                        "sum of " + text(sum.term(), 0) + equalTo(sum.sign(), sum.bound())));
            }
        }
        rules.layout.blocks().stream()
                .filter(block ->
                        block.isAlternative() && block.variables.stream().allMatch(this::mayOccur))
                .forEach(line ->
                        bounds.add(new Bound.Kind(line, line.place.orElseThrow().block().name + " " + line.name)));
        return bounds;
    }

    private static boolean isStricter(Constraint.Sum one, Constraint.Sum other) {
        return one.boundsAbove()
                && one.term().equals(other.term())
                && Linear.offset(one.bound(), other.bound())
                        .filter(offset -> offset < 0)
                        .isPresent();
    }

    private boolean mayOccur(Variable variable) {
        return !rules.ranges.neverOccurs(variable)
                && rules.layout.firstOf(variable).place.loops().stream()
                        .allMatch(loop -> rules.ranges.count(loop).high().signum() > 0);
    }

    private void addEnds(Variable variable, List<Bound> bounds) {
        Domain domain = rules.domain(variable);
        Range range = rules.ranges.of(variable);
        for (boolean high : List.of(false, true)) {
            boolean written = (domain.choices.isPresent() && !domain.isWord)
                    || rules.conditions(variable).stream()
                            .anyMatch(condition -> condition.isFixedBound()
                                    && (high ? condition.boundsAbove : condition.boundsBelow)
                                    && (condition.relation.written()
                                            || (variable.rank() == 0
                                                    && rules.layout
                                                                    .firstOf(variable)
                                                                    .place
                                                                    .block()
                                                            == rules.layout.top())));
            Num value = high ? range.high() : range.low();
            if (written && !range.isPoint()) {
                bounds.add(new Bound.End(
                        variable, high, value, text(variable.every(), 0) + " = " + Excerpt.line(value.toString(), 40)));
            }
        }
    }

    private boolean mayMeet(Relation relation) {
        try {
            Expr.Estimate estimate = rules.ranges.in(relation);
            return Bound.meets(
                    relation.sign(),
                    relation.left().range(estimate).high(),
                    relation.right().range(estimate).low(),
                    false);
        } catch (ArithmeticException unknown) {
            return false;
        }
    }

    private static boolean isLinear(Expr expression) {
        return Linear.of(expression).terms().entrySet().stream()
                .allMatch(term -> term.getKey() instanceof Expr.Ref
                        && term.getValue().abs().equals(Num.ONE));
    }

    private String equalTo(Sign sign, Expr right) {
        return " = " + text(sign == Sign.LESS ? right.minus(Expr.of(1)) : right, 0);
    }

    /** Brackets go round an operation that binds less tightly than {@code binding}. */
    private String text(Expr expression, int binding) {
        if (expression instanceof Expr.Ref ref) {
            String subscripts = ref.subscripts().stream()
                    .map(part -> text(part, 0).replace(" ", ""))
                    .collect(Collectors.joining(","));
            String name = ref.variable().name()
                    + (subscripts.isEmpty()
                            ? ""
                            : subscripts.length() == 1 ? "_" + subscripts : "_{" + subscripts + "}");
            return rules.domain(ref.variable()).isWord ? "|" + name + "|" : name;
        }
        if (expression instanceof Expr.Binary binary) {
            int kind = List.of(Operator.values()).indexOf(binary.operator());
            String symbol =
                    List.of(" + ", " - ", " * ", " / ", "^", "min", "max").get(kind);
            if (symbol.startsWith("m")) {
                return symbol + "(" + text(binary.left(), 0) + ", " + text(binary.right(), 0) + ")";
            }
            String text =
                    (text(binary.left(), kind / 2) + symbol + text(binary.right(), kind / 2 + 1)).replace("+ -", "- ");
            return kind / 2 < binding ? "(" + text + ")" : text;
        }
        return expression instanceof Expr.Abs bars
                ? "|" + text(bars.inner(), 0) + "|"
                : expression instanceof Expr.Index index
                        ? index.slot() == 0 ? "i" : "j"
                        : Excerpt.line(((Expr.Constant) expression).number().toString(), 40);
    }
}
