package queens.spec.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A piece of the layout. */
public sealed interface Item {
    /** Where a piece lies: in a block, and in these loops, the outermost first, whichever blocks they belong to. */
    record Place(Block block, List<Repeat> loops) {
        public Optional<Repeat> innermost() {
            return loops.isEmpty() ? Optional.empty() : Optional.of(loops.get(loops.size() - 1));
        }
    }

    /** Text that stands for itself. */
    record Literal(String text) implements Item {}

    /** Its items with single spaces between them, and a line feed. */
    record Line(List<Item> items) implements Item {}

    /** One value. Its subscripts are the indices of the loops around it in its block. */
    final class Field implements Item {
        public final Variable variable;
        public final Place place;

        /** Fields are numbered as they are written. */
        public final int order;

        public final Origin origin;

        /** True for a count that is not written in the input. */
        public final boolean hidden;

        public Field(Variable variable, Place place, int order, Origin origin, boolean hidden) {
            this.variable = variable;
            this.place = place;
            this.order = order;
            this.origin = origin;
            this.hidden = hidden;
        }

        /** The loop that gives one of its subscripts. */
        public Repeat loop(int slot) {
            return place.loops().get(place.loops().size() - variable.rank() + slot);
        }
    }

    /** Its body once for each index from {@code from} to {@code to}. */
    final class Repeat implements Item {
        /** Which index it runs: 0 for i, 1 for j. */
        public final int slot;

        public final Expr from;
        public final Expr to;
        public final Expr count;
        public final List<Item> body = new ArrayList<>();
        public final Place place;

        /** A count that the input does not state. The loop then runs up to {@link #closing}. */
        public Optional<Field> hidden = Optional.empty();

        /** The text that follows a loop with a hidden count: empty for the end of the file, else ending in a line feed. */
        public String closing = "";

        public Repeat(int slot, Expr from, Expr to, Place place) {
            this.slot = slot;
            this.from = from;
            this.to = to;
            this.count = Linear.of(to.minus(from).plus(1)).expression();
            this.place = place;
        }

        /** The value of the hidden count for a loop that ran this often. */
        public Num hiddenValue(long times) {
            return Num.of(times).minus(Linear.of(count).constant());
        }
    }

    /** The whole layout, a named block, or one line of a block that is "one of". Each pass has variables of its own. */
    final class Block implements Item {
        public final String name;
        public final Optional<Place> place;
        public final List<Item> body = new ArrayList<>();

        /** If there are any, each pass takes one of them, and the body is empty. Each starts with a literal. */
        public final List<Block> alternatives = new ArrayList<>();

        public final List<Variable> variables = new ArrayList<>();

        public Block(String name, Optional<Place> place) {
            this.name = name;
            this.place = place;
        }

        /** Whether it is that block, or lies in it. */
        public boolean isIn(Block other) {
            return this == other
                    || place.filter(outer -> outer.block().isIn(other)).isPresent();
        }

        public boolean isAlternative() {
            return place.filter(outer -> !outer.block().alternatives.isEmpty()).isPresent();
        }
    }
}
