package queens.spec.model;

import java.util.List;
import java.util.Set;
import queens.spec.model.Item.Block;
import queens.spec.model.Item.Repeat;

/** What a spec demands besides comparisons. */
public sealed interface Constraint {
    Origin origin();

    /** A constraint on each value by itself. */
    sealed interface OfOne extends Constraint {
        Variable variable();
    }

    /** A constraint on the values that one run of a loop reads. */
    sealed interface OfMany extends Constraint {
        /** In the order in which they are read. */
        List<Variable> variables();

        /** It starts afresh each time that this loop does. */
        Repeat loop();

        default Variable last() {
            return variables().get(variables().size() - 1);
        }
    }

    /** A word of these ASCII characters. */
    record Letters(Variable variable, String alphabet, Origin origin) implements OfOne {}

    /** One of these words. */
    record Words(Variable variable, List<String> words, Origin origin) implements OfOne {}

    /** One of these numbers, which rise. */
    record Numbers(Variable variable, List<Num> numbers, Origin origin) implements OfOne {}

    record Decimals(Variable variable, int most, Origin origin) implements OfOne {}

    record Prime(Variable variable, Origin origin) implements OfOne {}

    record Distinct(List<Variable> variables, Repeat loop, Origin origin) implements OfMany {}

    record Ordered(List<Variable> variables, Repeat loop, boolean rising, boolean strict, Origin origin)
            implements OfMany {}

    /** Two variables are the ends of the edges, on the vertices from {@code first} to {@code lastVertex}. */
    record Graph(List<Variable> variables, Repeat loop, Expr first, Expr lastVertex, Set<Trait> traits, Origin origin)
            implements OfMany {
        public Expr size() {
            return Linear.of(lastVertex.minus(first).plus(1)).expression();
        }

        public boolean is(Trait trait) {
            return traits.contains(trait);
        }
    }

    /** A directed graph is connected or bipartite if it is so without its directions. */
    enum Trait {
        SIMPLE,
        CONNECTED,
        DIRECTED,
        ACYCLIC,
        BIPARTITE
    }

    /**
     * A bound on a sum. The sum is on the left of the sign, or on its right if it is {@code reversed}.
     *
     * @param last a term is added each time that this variable is read
     * @param scope the sum starts afresh in each pass of this block, which holds the bound's variables
     */
    record Sum(Expr term, Relation.Sign sign, boolean reversed, Expr bound, Variable last, Block scope, Origin origin)
            implements Constraint {
        public boolean holds(Num total, Num limit) {
            return reversed ? sign.holds(limit, total) : sign.holds(total, limit);
        }

        public boolean boundsAbove() {
            return sign == Relation.Sign.EQUAL || (sign.isOrder() && !reversed);
        }

        public boolean boundsBelow() {
            return sign == Relation.Sign.EQUAL || (sign.isOrder() && reversed);
        }
    }
}
