package queens.spec.read;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import queens.spec.model.Item;

/** The top of an input, or one pass of a loop, with its values and its own loops. */
public final class Node {
    /** Each item, followed by what it holds. A node has few, so a map would only cost memory. */
    private Object[] entries = {};

    void put(Item item, Object held) {
        entries = Arrays.copyOf(entries, entries.length + 2);
        entries[entries.length - 2] = item;
        entries[entries.length - 1] = held;
    }

    /** A field's value, a loop's list of nodes, or the line that a "one of" took; null if the node does not have it. */
    public @Nullable Object get(Item item) {
        for (int at = 0; at < entries.length; at += 2) {
            if (entries[at] == item) {
                return entries[at + 1];
            }
        }
        return null;
    }

    @SuppressWarnings("unchecked") // The reader puts nothing else for a loop.
    public List<Node> passes(Item.Repeat loop) {
        return (List<Node>) Objects.requireNonNullElse(get(loop), List.of());
    }
}
