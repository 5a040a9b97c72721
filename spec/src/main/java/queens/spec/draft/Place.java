package queens.spec.draft;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A line of an input, with the single values before it that are still in scope. */
final class Place {
    final InputLines input;
    final int line;

    /** Each is a count or {@link InputLines#NO_COUNT}. */
    final long[] values;

    /** The closing line, or the end of the file. */
    private final int end;

    Place(InputLines input, boolean hasClosingLine) {
        this(input, 0, new long[0], input.size() - (hasClosingLine ? 1 : 0));
    }

    private Place(InputLines input, int line, long[] values, int end) {
        this.input = input;
        this.line = line;
        this.values = values;
        this.end = end;
    }

    int linesLeft() {
        return end - line;
    }

    long count(Tally tally) {
        return tally.isOpen() ? linesLeft() : tally.of(values[tally.slot()]);
    }

    Place at(int other) {
        return new Place(input, other, values, end);
    }

    /** Null if the piece cannot be here. A list's lines are only counted. */
    @Nullable
    Place after(Piece piece) {
        if (piece instanceof Piece.Listing list) {
            long count = count(list.count());
            return count < 0 || count > linesLeft() ? null : at(line + (int) count);
        }
        LineForm form = ((Piece.Single) piece).form();
        if (form.singles() == 0
                && form.rowIsCountedBy(Tally.Source.EARLIER)
                && count(form.row().orElseThrow()) == 0) {
            return this;
        }
        if (linesLeft() <= 0 || !form.fits(this, line, 1)) {
            return null;
        }
        long[] more = Arrays.copyOf(values, values.length + form.singles());
        for (int column = 0; column < form.singles(); column++) {
            more[values.length + column] = input.count(line, column);
        }
        return new Place(input, line + 1, more, end);
    }
}
