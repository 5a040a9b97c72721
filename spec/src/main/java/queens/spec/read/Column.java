package queens.spec.read;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import queens.spec.model.Num;

/** The values of one row, from some first index on. Small whole numbers are kept without an object each. */
final class Column {
    /** Stands for a value that is absent, or no small whole number. */
    static final long NOT_SMALL = Long.MIN_VALUE;

    private static final long[] NONE = {};

    long first;
    int size;
    private long[] numbers = NONE;
    private @Nullable Object @Nullable [] others;

    boolean has(long index) {
        return index >= first && index - first < size;
    }

    Object get(long index) {
        int at = (int) (index - first);
        Object other = others == null ? null : others[at];
        return other == null ? Num.of(numbers[at]) : other;
    }

    long small(long index) {
        int at = (int) (index - first);
        return !has(index) || (others != null && others[at] != null) ? NOT_SMALL : numbers[at];
    }

    /** No value may have a later index. Values that nothing will ask for may have been skipped. */
    void set(long index, Object value) {
        if (value instanceof Num number && number.isSmall()) {
            setSmall(index, number.toLong());
        } else {
            setSmall(index, 0);
            others = others == null ? new Object[numbers.length] : others;
            others[size - 1] = value;
        }
    }

    void setSmall(long index, long value) {
        first = size == 0 ? index : first;
        int at = (int) (index - first);
        size = at + 1;
        if (at >= numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * at + 2);
            others = others == null ? null : Arrays.copyOf(others, numbers.length);
        }
        numbers[at] = value;
        if (others != null) {
            others[at] = null;
        }
    }
}
