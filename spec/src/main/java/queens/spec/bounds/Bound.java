package queens.spec.bounds;

import java.util.List;
import queens.spec.model.Constraint;
import queens.spec.model.Item;
import queens.spec.model.Num;
import queens.spec.model.Relation;
import queens.spec.model.Relation.Sign;
import queens.spec.model.Variable;

/** An extreme that some test should reach. Its text, such as {@code n = 200000}, is in the spec's notation. */
public sealed interface Bound {
    String text();

    /** A variable at its least or its most. */
    record End(Variable variable, boolean high, Num value, String text) implements Bound {}

    /**
     * A comparison that only just holds.
     *
     * @param roughly whether a hundredth short is enough, since a product may be unable to meet its bound exactly
     */
    record Tight(Relation relation, boolean roughly, String text) implements Bound {}

    record Total(Constraint.Sum sum, boolean roughly, String text) implements Bound {}

    /** One line of a "one of". */
    record Kind(Item.Block line, String text) implements Bound {}

    /** Whether two sides that are this far apart count as meeting. */
    static boolean meets(Sign sign, Num left, Num right, boolean roughly) {
        Num gap = right.minus(left);
        return gap.isBelow(Num.ONE)
                || (sign == Sign.LESS && gap.equals(Num.ONE))
                || (roughly && gap.times(Num.of(100)).isBelow(right.abs()));
    }

    /** Those that were written, and that an input may reach. */
    static List<Bound> of(Rules rules) {
        return new BoundList(rules).all();
    }
}
