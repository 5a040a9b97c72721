package queens.support.sheet;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.SortedMap;
import java.util.stream.Stream;

/** A row whose empty cells take no memory, since a few bytes of a file can put a cell in any column. */
public final class SparseRow extends AbstractList<String> implements RandomAccess {
    private final int[] columns;
    private final String[] texts;
    private final int size;

    /** {@code filled} has the cells that are not empty, by column. */
    public SparseRow(SortedMap<Integer, String> filled, int size) {
        this.columns = filled.keySet().stream().mapToInt(Integer::intValue).toArray();
        this.texts = filled.values().toArray(String[]::new);
        this.size = size;
    }

    @Override
    public String get(int column) {
        int found = Arrays.binarySearch(columns, Objects.checkIndex(column, size));
        return found < 0 ? "" : texts[found];
    }

    @Override
    public int size() {
        return size;
    }

    Stream<String> filledCells() {
        return Arrays.stream(texts);
    }
}
