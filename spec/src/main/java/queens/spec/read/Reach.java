package queens.spec.read;

import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import queens.spec.bounds.Bound;
import queens.spec.model.Constraint;
import queens.spec.model.Item;
import queens.spec.model.Layout;
import queens.spec.model.Num;
import queens.spec.model.Relation;
import queens.spec.model.Variable;

/** Notes which bounds one input reaches. */
public final class Reach {
    private final List<Bound> bounds;
    private final @Nullable Num[] least;
    private final @Nullable Num[] most;
    private final IdentityHashMap<Object, Bound> waiting = new IdentityHashMap<>();

    public Reach(Layout layout, List<Bound> bounds) {
        this.bounds = bounds;
        least = new Num[layout.variables().size()];
        most = new Num[least.length];
        for (Bound bound : bounds) {
            waiting.put(
                    bound instanceof Bound.Tight tight
                            ? tight.relation()
                            : bound instanceof Bound.Total total
                                    ? total.sum()
                                    : bound instanceof Bound.Kind kind ? kind.line() : bound,
                    bound);
        }
    }

    boolean hasBounds() {
        return !bounds.isEmpty();
    }

    void value(Variable variable, Num value) {
        Num low = least[variable.id()];
        Num high = most[variable.id()];
        if (low == null || value.isBelow(low)) {
            least[variable.id()] = value;
        }
        if (high == null || high.isBelow(value)) {
            most[variable.id()] = value;
        }
    }

    void relation(Relation relation, Values values) {
        if (waiting.get(relation) instanceof Bound.Tight tight
                && Bound.meets(
                        relation.sign(),
                        relation.left().value(values),
                        relation.right().value(values),
                        tight.roughly())) {
            waiting.remove(relation);
        }
    }

    void total(Constraint.Sum sum, Num total, Num limit) {
        if (waiting.get(sum) instanceof Bound.Total bound && Bound.meets(sum.sign(), total, limit, bound.roughly())) {
            waiting.remove(sum);
        }
    }

    void block(Item.Block block) {
        waiting.remove(block);
    }

    /** In the order of the spec. */
    public List<Bound> reached() {
        return bounds.stream()
                .filter(bound -> bound instanceof Bound.End end
                        ? end.value()
                                .equals((end.high() ? most : least)
                                        [end.variable().id()])
                        : !waiting.containsValue(bound))
                .toList();
    }
}
