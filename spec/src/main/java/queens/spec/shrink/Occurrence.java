package queens.spec.shrink;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import queens.spec.model.Item;
import queens.spec.model.Item.Field;
import queens.spec.model.Layout;
import queens.spec.read.Node;

/** One value in an input. */
record Occurrence(Node node, Field field, Object value) {
    /** Those of each variable, by its id, in the order of the input. */
    static List<List<Occurrence>> in(Layout layout, Node top) {
        List<List<Occurrence>> all = layout.variables().stream()
                .<List<Occurrence>>map(any -> new ArrayList<>())
                .toList();
        collect(layout.top().body, top, all);
        return all;
    }

    private static void collect(List<Item> items, Node node, List<List<Occurrence>> into) {
        for (Item item : items) {
            if (item instanceof Field field) {
                into.get(field.variable.id()).add(new Occurrence(node, field, requireNonNull(node.get(field))));
            } else if (item instanceof Item.Line line) {
                collect(line.items(), node, into);
            } else if (item instanceof Item.Block block) {
                collect(node.get(block) instanceof Item.Block line ? line.body : block.body, node, into);
            } else if (item instanceof Item.Repeat loop) {
                loop.hidden.ifPresent(count -> collect(List.of(count), node, into));
                node.passes(loop).forEach(pass -> collect(loop.body, pass, into));
            }
        }
    }
}
