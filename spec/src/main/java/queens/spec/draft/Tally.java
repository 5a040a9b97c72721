package queens.spec.draft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How many values a row has, or how many lines or cases there are: {@code times} a value, and {@code plus}. */
record Tally(Source source, int slot, int times, int plus) {
    static final Tally OPEN = new Tally(Source.NONE, 0, 1, 0);
    static final Tally LINE_INDEX = new Tally(Source.INDEX, 0, 1, 0);

    enum Source {
        /** A single value on an earlier line; the slot counts such values. */
        EARLIER,
        /** A value on the same line; the slot is its column. */
        SAME_LINE,
        /** The line's own index, as in a triangle. */
        INDEX,
        /** The input does not say, so it runs to the end. */
        NONE
    }

    /** n, n - 1, n + 1 and 2n, for each slot in the range. */
    static List<Tally> all(Source source, int from, int to) {
        List<Tally> all = new ArrayList<>();
        for (int slot = from; slot < to; slot++) {
            Collections.addAll(
                    all,
                    new Tally(source, slot, 1, 0),
                    new Tally(source, slot, 1, -1),
                    new Tally(source, slot, 1, 1),
                    new Tally(source, slot, 2, 0));
        }
        return all;
    }

    boolean isOpen() {
        return source == Source.NONE;
    }

    /** Negative if the value gives no count. */
    long of(long value) {
        return value < 0 ? InputLines.NO_COUNT : times * value + plus;
    }

    /** What it adds to a layout's length, where a name costs 1. The rarer a form is in statements, the more. */
    double cost() {
        return isOpen() ? 7 : plus < 0 ? 0.9 : plus > 0 || times > 1 ? 2 : 0;
    }

    String text(String name) {
        return (times > 1 ? String.valueOf(times) : "")
                + name
                + (plus > 0 ? "+" : "")
                + (plus == 0 ? "" : String.valueOf(plus));
    }
}
