package queens.spec.shrink;

import java.util.List;
import queens.spec.model.Item.Field;
import queens.spec.model.Item.Repeat;
import queens.spec.read.Node;

/** One change to an input, which is made as the input is written out again. */
interface Step {
    Step NONE = new Step() {};

    /** Called before the items of the top, and of each pass of a loop, and again after them. */
    default void visit(Node node, boolean entering) {}

    default Object value(Node node, Field field, Object old) {
        return old;
    }

    default List<Node> passes(Node node, Repeat loop) {
        return node.passes(loop);
    }
}
