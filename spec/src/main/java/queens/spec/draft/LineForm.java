package queens.spec.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a line has: some single values, and then perhaps a row. */
record LineForm(int singles, Optional<Tally> row) {
    static final int MAX_SINGLES = 10;
    private static final int MAX_BEFORE_ROW = 4;

    /** The forms with a counted row, after so many earlier values. The first {@code fixed} columns count nothing. */
    static List<LineForm> withRows(int earlier, int fixed) {
        List<LineForm> forms = new ArrayList<>();
        List<Tally> byEarlier = Tally.all(Tally.Source.EARLIER, 0, earlier);
        for (int singles = fixed; singles <= fixed + MAX_BEFORE_ROW; singles++) {
            for (List<Tally> rows : List.of(byEarlier, Tally.all(Tally.Source.SAME_LINE, fixed, singles))) {
                for (Tally row : rows) {
                    forms.add(new LineForm(singles, Optional.of(row)));
                }
            }
        }
        return forms;
    }

    /** {@code index} is the line's place in its list, from 1. */
    boolean fits(Place place, int line, int index) {
        int rest = place.input.width(line) - singles;
        if (rest < 0 || row.isEmpty()) {
            return rest == 0;
        }
        Tally tally = row.get();
        return rest
                == switch (tally.source()) {
                    case EARLIER -> place.count(tally);
                    case SAME_LINE -> tally.of(place.input.count(line, tally.slot()));
                    case INDEX -> index;
                    case NONE -> rest;
                };
    }

    boolean rowIsCountedBy(Tally.Source source) {
        return row.isPresent() && row.get().source() == source;
    }

    /** A row that shares its line with values that do not count it is rare. */
    double cost(double rowCost) {
        return singles
                + row.map(tally -> rowCost + tally.cost()).orElse(0.0)
                + (singles > 0 && rowIsCountedBy(Tally.Source.EARLIER) ? 2 : 0);
    }
}
