package queens.spec.draft;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.support.Lists;

/**
 * Finds the outlines that fit some inputs, shortest first. An outline grows a piece at a time along all the inputs at
 * once. A case grows along each input's first case, and is then tried on the others.
 */
final class OutlineSearch {
    private static final int MAX_PIECES = 16;
    private static final int MAX_SINGLE_VALUES = 24;
    private static final int MAX_CANDIDATES = 20_000;
    private static final long MAX_LINES_READ = 4_000_000;

    /** Of each input's list, while an outline is still growing. */
    private static final int LINES_SAMPLED = 40;

    private static final Pattern CLOSING_LINE = Pattern.compile("(0|-1)( 0| -1){0,9}|[A-Za-z]{1,9}|\\*");
    private static final double LINE_COST = 1;
    private static final double ROW_COST = 1.2;
    private static final double LIST_COST = 1.5;
    private static final double CASES_COST = 2;

    /** For cases that have more than their count before them. */
    private static final double ODD_CASES_COST = 7;

    /** For cases with a row of any length, which fit any list of queries too. */
    private static final double LAST_RESORT_COST = 30;

    /** A closing line is strong evidence, so it pays back most of what a missing count costs. */
    private static final double CLOSED_COST = 2;

    /**
     * An outline on its way.
     *
     * @param places where it has got to in each input; none once it is complete
     * @param fixedCost without the lines of its lists, which {@code cost} has as far as they are known
     * @param counting a bit for each single value that counts something
     */
    private record Candidate(
            Outline outline, List<Place> places, double fixedCost, double cost, int counting, int number) {}

    private final List<InputLines> inputs;
    private final PriorityQueue<Candidate> queue =
            new PriorityQueue<>(Comparator.comparingDouble(Candidate::cost).thenComparingInt(Candidate::number));
    private int candidates;
    private long linesRead;

    OutlineSearch(List<InputLines> inputs) {
        this.inputs = inputs;
        start(Optional.empty());
        List<String> lastLines = inputs.stream()
                .map(input -> input.size() == 0 ? "" : input.line(input.size() - 1))
                .distinct()
                .toList();
        if (lastLines.size() == 1 && CLOSING_LINE.matcher(lastLines.get(0)).matches()) {
            start(Optional.of(lastLines.get(0)));
        }
    }

    private void start(Optional<String> closing) {
        List<Place> places = inputs.stream()
                .map(input -> new Place(input, closing.isPresent()))
                .toList();
        queue.add(new Candidate(new Outline(List.of(), Optional.empty(), 0, closing), places, 0, 0, 0, candidates++));
    }

    /** Empty when there are no more, or none within the limits of the search. */
    Optional<Outline> next() {
        while (!queue.isEmpty()) {
            Candidate candidate = queue.remove();
            if (candidate.places.isEmpty()) {
                return Optional.of(candidate.outline);
            }
            if (linesRead < MAX_LINES_READ) {
                complete(candidate);
                if (candidates < MAX_CANDIDATES
                        && candidate.outline.pieces().size() < MAX_PIECES
                        && candidate.places.stream().anyMatch(place -> place.linesLeft() > 0)) {
                    addLines(candidate);
                    addLists(candidate);
                    addCases(candidate);
                }
            }
        }
        return Optional.empty();
    }

    private void addLines(Candidate from) {
        int earlier = from.places.get(0).values.length;
        IntSummaryStatistics widths = from.places.stream()
                .filter(place -> place.linesLeft() > 0)
                .mapToInt(place -> place.input.width(place.line))
                .summaryStatistics();
        boolean couldBeSingles = widths.getMin() == widths.getMax() && widths.getMax() <= LineForm.MAX_SINGLES;
        List<LineForm> forms = new ArrayList<>(LineForm.withRows(earlier, 0));
        if (couldBeSingles) {
            forms.add(new LineForm(widths.getMax(), Optional.empty()));
        } else if (!from.outline.isOpenEnded()) {
            // Any number of lines of any length would fit every input, and say nothing.
            forms.add(new LineForm(0, Optional.of(Tally.OPEN)));
        }
        for (LineForm form : forms) {
            Piece piece = new Piece.Single(form);
            List<Place> places = after(from, piece);
            if (!places.isEmpty()
                    && earlier + form.singles() <= MAX_SINGLE_VALUES
                    && (from.outline.cases().isPresent() || linesLeft(places) < linesLeft(from.places))) {
                Tally count = form.row().orElse(Tally.OPEN);
                double cost = LINE_COST
                        + form.cost(ROW_COST)
                        + tieBreak(from, count, true)
                        + (from.outline.cases().isPresent() && form.rowIsCountedBy(Tally.Source.NONE)
                                ? LAST_RESORT_COST
                                : 0)
                        + (couldBeSingles && form.rowIsCountedBy(Tally.Source.SAME_LINE) ? 3 : 0);
                add(from, from.outline.with(piece), places, count, cost, 0);
            }
        }
    }

    private void addLists(Candidate from) {
        for (Tally count : counts(from)) {
            Piece piece = new Piece.Listing(count, Map.of());
            List<Place> places = after(from, piece);
            List<ListForms.Entry> entries = new ArrayList<>();
            for (int input = 0; input < places.size(); input++) {
                Place start = from.places.get(input);
                addEntries(start, Math.min(places.get(input).line, start.line + LINES_SAMPLED), entries);
            }
            double cost = LIST_COST + cost(from, count);
            if (!entries.isEmpty()) {
                ListForms.of(entries, count).ifPresent(found -> {
                    boolean grid = found.forms().values().stream()
                            .allMatch(form -> form.singles() == 1 || form.row().isPresent());
                    add(
                            from,
                            from.outline.with(piece),
                            places,
                            count,
                            cost + tieBreak(from, count, grid),
                            found.cost());
                });
            } else if (!places.isEmpty() && from.outline.cases().isPresent()) {
                // A later case may have such lines.
                add(from, from.outline.with(piece), places, count, cost, 2);
            }
        }
    }

    private void addCases(Candidate from) {
        for (Tally count : from.outline.cases().isPresent() ? List.<Tally>of() : counts(from)) {
            List<Place> started = from.places.stream()
                    .filter(place -> place.count(count) != 0)
                    .toList();
            if (!started.isEmpty()
                    && started.stream()
                            .allMatch(place -> place.count(count) > 0 && place.count(count) <= place.linesLeft())) {
                boolean usual = count.isOpen() || (started.get(0).values.length == 1 && count.cost() == 0);
                add(
                        from,
                        from.outline.withCases(count),
                        started,
                        count,
                        (usual ? CASES_COST : ODD_CASES_COST) + cost(from, count),
                        0);
            }
        }
    }

    private static List<Tally> counts(Candidate from) {
        return Lists.concat(
                Tally.all(Tally.Source.EARLIER, 0, from.places.get(0).values.length),
                from.outline.cases().isPresent() ? List.of() : List.of(Tally.OPEN));
    }

    private static double cost(Candidate from, Tally count) {
        return count.isOpen() && from.outline.closing().isPresent() ? CLOSED_COST : count.cost();
    }

    /** Where "n q" are equal, n counts the row and q the queries: values tend to count one thing each, in their order. */
    private static double tieBreak(Candidate from, Tally count, boolean earlierFirst) {
        return count.source() != Tally.Source.EARLIER
                ? 0
                : 0.05 * Integer.bitCount(from.counting >> count.slot())
                        + (earlierFirst ? 0.001 : -0.001) * count.slot();
    }

    private void add(
            Candidate from, Outline outline, List<Place> places, Tally count, double fixedCost, double linesCost) {
        int counting = from.counting | (count.source() == Tally.Source.EARLIER ? 1 << count.slot() : 0);
        queue.add(new Candidate(
                outline,
                places,
                from.fixedCost + fixedCost,
                from.cost + fixedCost + linesCost,
                counting,
                candidates++));
    }

    /** Empty unless the piece fits every input. */
    private List<Place> after(Candidate from, Piece piece) {
        List<Place> places = new ArrayList<>();
        for (Place place : from.places) {
            linesRead++;
            Place after = place.after(piece);
            if (after == null) {
                return List.of();
            }
            places.add(after);
        }
        return places;
    }

    private static int linesLeft(List<Place> places) {
        return places.stream().mapToInt(Place::linesLeft).sum();
    }

    private void addEntries(Place start, int end, List<ListForms.Entry> entries) {
        linesRead += end - start.line;
        IntStream.range(start.line, end).forEach(line -> entries.add(new ListForms.Entry(start, line)));
    }

    /** If the outline takes all of every input, its lists get their forms from all their lines. */
    private void complete(Candidate candidate) {
        Outline outline = candidate.outline;
        List<Piece> pieces = new ArrayList<>(outline.pieces());
        if (pieces.size() == outline.firstOfCase()
                || isListInDisguise(outline)
                || (outline.closing().isPresent() && !outline.isOpenEnded())
                || !takesAll(outline)) {
            return;
        }
        double cost = candidate.fixedCost;
        for (int piece = 0; piece < pieces.size(); piece++) {
            if (pieces.get(piece) instanceof Piece.Listing list) {
                List<ListForms.Entry> entries = entries(outline, piece);
                Optional<ListForms> found = entries.isEmpty() ? Optional.empty() : ListForms.of(entries, list.count());
                if (found.isEmpty()) {
                    return;
                }
                pieces.set(piece, new Piece.Listing(list.count(), found.get().forms()));
                cost += found.get().cost();
            }
        }
        queue.add(new Candidate(
                new Outline(pieces, outline.cases(), outline.firstOfCase(), outline.closing()),
                List.of(),
                cost,
                cost,
                0,
                candidates++));
    }

    /** Cases of one line are written as a list, which cannot have a row that nothing counts. */
    private static boolean isListInDisguise(Outline outline) {
        return outline.cases().isPresent()
                && outline.pieces().size() == outline.firstOfCase() + 1
                && outline.pieces().get(outline.firstOfCase()) instanceof Piece.Single line
                && !line.form().rowIsCountedBy(Tally.Source.NONE);
    }

    private boolean takesAll(Outline outline) {
        return inputs.stream()
                .allMatch(input -> outline.walk(input, (piece, before, after) -> {
                            linesRead++;
                            return OptionalInt.empty();
                        })
                        .isEmpty());
    }

    private List<ListForms.Entry> entries(Outline outline, int list) {
        List<ListForms.Entry> entries = new ArrayList<>();
        for (InputLines input : inputs) {
            outline.walk(input, (piece, before, after) -> {
                if (piece == list) {
                    addEntries(before, after.line, entries);
                }
                return OptionalInt.empty();
            });
        }
        return entries;
    }
}
