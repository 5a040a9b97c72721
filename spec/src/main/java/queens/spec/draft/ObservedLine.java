package queens.spec.draft;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import queens.spec.model.Num;
import queens.support.Lists;

/** What the values of one line of a layout were like. */
final class ObservedLine {
    private static final int ENOUGH_ORDERED_PAIRS = 10;

    final LineForm form;

    /** The first word of a query; else empty. */
    final String word;

    /** Without that word. */
    final List<Observed> singles = new ArrayList<>();

    final Optional<Observed> row;

    /** The length of a row that the input does not count. */
    final Observed rowLength = new Observed(0, List.of());

    /** Whether it is a line of a list, and no query. */
    final boolean isIndexed;

    private final Optional<Tally> listCount;
    private final List<Observed> earlier;
    private final Optional<EdgeEvidence> edges;

    /** For each single value, how often it was below, equal to and above the next. */
    private final long[][] comparisons;

    ObservedLine(LineForm form, String word, Optional<Tally> listCount, List<Observed> earlier) {
        this.form = form;
        this.word = word;
        this.listCount = listCount;
        this.earlier = List.copyOf(earlier);
        isIndexed = listCount.isPresent() && word.isEmpty();
        List<Observed> known = new ArrayList<>(earlier);
        for (int column = firstColumn(); column < form.singles(); column++) {
            singles.add(new Observed(isIndexed ? 1 : 0, known));
            if (listCount.isEmpty()) {
                known.add(singles.get(column));
            }
        }
        row = form.row().map(tally -> new Observed(isIndexed ? 2 : 1, known));
        rowCounter().ifPresent(counter -> counter.counts = true);
        edges = isIndexed && singles.size() >= 2
                ? Optional.of(new EdgeEvidence(singles.get(0), singles.get(1)))
                : Optional.empty();
        comparisons = new long[singles.size()][3];
    }

    private int firstColumn() {
        return word.isEmpty() ? 0 : 1;
    }

    Optional<Observed> rowCounter() {
        return form.row().flatMap(tally -> switch (tally.source()) {
            case EARLIER -> Optional.of(earlier.get(tally.slot()));
            case SAME_LINE -> Optional.of(singles.get(tally.slot() - firstColumn()));
            case NONE -> Optional.of(rowLength);
            case INDEX -> Optional.empty();
        });
    }

    /** Takes the lines of this form in one list, or one line. {@code after} is the place after them. */
    void add(int[] lines, Place after) {
        long[][] columns = new long[singles.size()][lines.length];
        for (int at = 0; at < lines.length; at++) {
            int line = lines[at];
            for (int single = 0; single < singles.size(); single++) {
                columns[single][at] = singles.get(single).add(after.input, line, firstColumn() + single, after.values);
                if (single > 0) {
                    comparisons[single - 1][
                            1 + Integer.signum(Long.compare(columns[single - 1][at], columns[single][at]))]++;
                }
            }
            if (row.isPresent()) {
                long[] run = new long[after.input.width(line) - form.singles()];
                Arrays.setAll(run, index -> row.get().add(after.input, line, form.singles() + index, after.values));
                row.get().runs.add(run);
                rowLength.add(Num.of(run.length));
            }
        }
        for (int single = 0; isIndexed && single < singles.size(); single++) {
            singles.get(single).runs.add(columns[single]);
        }
        edges.ifPresent(evidence -> evidence.add(columns[0], columns[1], after.values));
    }

    Optional<EdgeEvidence.Graph> graph() {
        return edges.flatMap(evidence -> evidence.graph(listCount.orElseThrow()));
    }

    /** {@code <} or {@code <=}, if this value never passed the next though the two are of a size. */
    Optional<String> signAfter(int single) {
        if (listCount.isEmpty() || single + 1 >= singles.size()) {
            return Optional.empty();
        }
        Observed left = singles.get(single);
        Observed right = singles.get(single + 1);
        long[] times = comparisons[single];
        return left.isPlainNumber()
                        && right.isPlainNumber()
                        && !left.counts
                        && !right.counts
                        && times[2] == 0
                        && times[0] >= ENOUGH_ORDERED_PAIRS
                        && right.least().isBelow(left.most())
                        && right.most()
                                .minus(left.least())
                                .isBelow(left.most().minus(left.least()).times(Num.of(3)))
                ? Optional.of(times[1] == 0 ? "<" : "<=")
                : Optional.empty();
    }

    List<Observed> values() {
        return Lists.concat(
                form.rowIsCountedBy(Tally.Source.NONE) ? List.of(rowLength) : List.of(),
                singles,
                row.stream().toList());
    }
}
