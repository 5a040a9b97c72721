package queens.spec.draw;

import java.util.List;
import java.util.stream.Stream;
import queens.spec.bounds.Rules;
import queens.spec.model.Constraint;
import queens.spec.model.Expr;
import queens.spec.model.Item;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.model.Layout;
import queens.spec.model.Linear;
import queens.spec.model.Relation;
import queens.spec.model.Variable;

/** What each variable is for, as far as the spec shows it. A shape applies to the variables of one role. */
public final class Roles {
    public enum Role {
        /** The number of test cases in a file. */
        CASES,
        /** The number of a graph's edges. */
        EDGES,
        /** Any other count, a word's length, or a bound on many values. */
        SIZE,
        /** An end of an edge. */
        VERTEX,
        /** A value that is below its own index. */
        PARENT,
        START,
        END,
        VALUE;

        public boolean isSize() {
            return this == CASES || this == EDGES || this == SIZE;
        }
    }

    private final Rules rules;
    private final Role[] roles;
    private final boolean[] positions;

    public Roles(Rules rules) {
        this.rules = rules;
        Layout layout = rules.layout;
        roles = layout.variables().stream()
                .map(variable -> rules.domain(variable).isWord
                                && rules.domain(variable).choices.isEmpty()
                        ? Role.SIZE
                        : Role.VALUE)
                .toArray(Role[]::new);
        layout.loops().forEach(loop -> give(loop.count, Role.SIZE));
        for (Variable variable : layout.variables()) {
            upperLimits(variable)
                    .flatMap(limit -> limit.all(Expr.Ref.class).stream())
                    .filter(ref -> ref.subscripts().isEmpty()
                            && (rules.domain(variable).isWord || depth(ref.variable()) < depth(variable)))
                    .forEach(ref -> give(ref, Role.SIZE));
        }
        for (Constraint.Graph graph : rules.demands.all(Constraint.Graph.class)) {
            give(graph.loop().count, Role.EDGES);
            give(graph.size(), Role.SIZE);
            graph.variables().forEach(end -> roles[end.id()] = Role.VERTEX);
        }
        layout.loops().stream().filter(this::repeatsCases).forEach(loop -> give(loop.count, Role.CASES));
        positions = new boolean[roles.length];
        for (Variable variable : layout.variables()) {
            positions[variable.id()] = upperLimits(variable)
                    .flatMap(limit -> limit.all(Expr.Ref.class).stream())
                    .anyMatch(ref -> of(ref.variable()).isSize());
            if (of(variable) == Role.VALUE
                    && variable.rank() == 1
                    && upperLimits(variable)
                            .anyMatch(limit ->
                                    Linear.offset(limit, new Expr.Index(0)).isPresent())) {
                roles[variable.id()] = Role.PARENT;
            }
        }
        rules.demands.relations().forEach(this::findRange);
    }

    public Role of(Variable variable) {
        return roles[variable.id()];
    }

    /** Whether a size bounds it, as n bounds a place in a row. */
    boolean isPosition(Variable variable) {
        return positions[variable.id()];
    }

    boolean has(Role role) {
        return List.of(roles).contains(role);
    }

    /** Whether each pass of the loop has sizes of its own. */
    boolean repeatsCases(Repeat loop) {
        return loop.body.get(0) instanceof Item.Block block
                && block.alternatives.isEmpty()
                && rules.layout.fields().stream()
                        .anyMatch(field -> field.place.block().isIn(block)
                                && of(field.variable).isSize());
    }

    private void findRange(Relation relation) {
        if (relation.written()
                && relation.sign().isOrder()
                && relation.left() instanceof Expr.Ref left
                && relation.right() instanceof Expr.Ref right
                && left.isPlain()
                && right.isPlain()
                && of(left.variable()) == Role.VALUE
                && of(right.variable()) == Role.VALUE) {
            Field start = rules.layout.firstOf(left.variable());
            Field end = rules.layout.firstOf(right.variable());
            if (start.order < end.order && start.place.loops().equals(end.place.loops())) {
                roles[left.variable().id()] = Role.START;
                roles[right.variable().id()] = Role.END;
            }
        }
    }

    private Stream<Expr> upperLimits(Variable variable) {
        return rules.conditions(variable).stream()
                .filter(condition -> condition.boundsAbove)
                .map(condition -> condition.limit.orElseThrow());
    }

    private int depth(Variable variable) {
        return rules.layout.firstOf(variable).place.loops().size();
    }

    private void give(Expr expression, Role role) {
        expression.all(Expr.Ref.class).forEach(ref -> roles[ref.variable().id()] = role);
    }
}
