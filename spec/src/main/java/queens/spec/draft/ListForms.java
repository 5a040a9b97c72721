package queens.spec.draft;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The shortest way to write the lines of one list, and its length. */
record ListForms(Map<String, LineForm> forms, double cost) {
    private static final int MAX_KINDS = 10;
    private static final Pattern FIRST_WORD = Pattern.compile("\\d|1\\d|[A-Za-z][A-Za-z0-9]{0,19}|[-+*?!]");

    /** Three columns are more often three names than a table whose width happens to be in the input. */
    private static final double TABLE_COST = 3.2;

    private static final double MIXED_COLUMN_COST = 4;

    /** Queries take many names, but lines seldom fit them by chance. */
    private static final double QUERY_DISCOUNT = 0.6;

    /** A line of the list that starts at this place. */
    record Entry(Place start, int line) {
        int width() {
            return start.input.width(line);
        }

        String token(int column) {
            return start.input.token(line, column);
        }
    }

    /** There is at least one entry. */
    static Optional<ListForms> of(List<Entry> entries, Tally count) {
        Optional<ListForms> alike = alike(entries, Piece.Listing.ALIKE);
        Map<String, List<Entry>> kinds = new TreeMap<>();
        for (Entry entry : entries) {
            kinds.computeIfAbsent(entry.token(0), word -> new ArrayList<>()).add(entry);
            if (kinds.size() > MAX_KINDS) {
                return alike;
            }
        }
        boolean numbered = kinds.keySet().stream().anyMatch(word -> Character.isDigit(word.charAt(0)));
        // With neither a count nor words, almost any short input would pass for queries.
        if (kinds.size() < 2
                || (numbered && count.isOpen())
                || !kinds.keySet().stream().allMatch(FIRST_WORD.asMatchPredicate())
                || (alike.isPresent() && !looksLikeQueries(entries, kinds.keySet(), numbered, alike.get()))) {
            return alike;
        }
        Map<String, LineForm> forms = new TreeMap<>();
        double cost = 0;
        for (Map.Entry<String, List<Entry>> kind : kinds.entrySet()) {
            Optional<ListForms> own = alike(kind.getValue(), kind.getKey());
            if (own.isEmpty()) {
                return alike;
            }
            forms.putAll(own.get().forms);
            cost += QUERY_DISCOUNT * own.get().cost;
        }
        return Optional.of(new ListForms(forms, alike.map(ListForms::cost).orElse(cost)));
    }

    /** For lines that one form fits too. "1 x" and "2 l r" are queries, though each starts with its length. */
    private static boolean looksLikeQueries(List<Entry> entries, Set<String> words, boolean numbered, ListForms alike) {
        int width = entries.get(0).width();
        if (entries.stream().anyMatch(entry -> entry.width() != width)) {
            LineForm form = requireNonNull(alike.forms.get(Piece.Listing.ALIKE));
            return form.rowIsCountedBy(Tally.Source.SAME_LINE)
                    && form.row().orElseThrow().slot() == 0
                    && (words.size() == 2 || form.singles() > 1);
        }
        return numbered
                ? width >= 3
                        && words.size() <= 4
                        && entries.size() >= 3 * words.size()
                        && entries.stream()
                                        .map(entry -> entry.token(1))
                                        .distinct()
                                        .limit(100)
                                        .count()
                                > 2L * words.size()
                : width >= 2 && entries.size() >= 2 * words.size();
    }

    private static Optional<ListForms> alike(List<Entry> entries, String word) {
        int fixed = word.isEmpty() ? 0 : 1;
        List<LineForm> forms = new ArrayList<>(LineForm.withRows(entries.get(0).start.values.length, fixed));
        if (word.isEmpty()) {
            forms.add(new LineForm(0, Optional.of(Tally.LINE_INDEX)));
        }
        if (entries.get(0).width() <= LineForm.MAX_SINGLES) {
            forms.add(new LineForm(entries.get(0).width(), Optional.empty()));
        }
        // Of two values that both fit, the later is a table's width, as m is in "n m".
        Collections.reverse(forms);
        return forms.stream()
                .filter(form -> fitsAll(form, entries))
                .map(form -> new ListForms(
                        Map.of(word, form),
                        form.cost(word.isEmpty() ? TABLE_COST : 2 * TABLE_COST)
                                + MIXED_COLUMN_COST
                                        * IntStream.range(0, form.singles())
                                                .filter(column -> isMixed(entries, column))
                                                .count()))
                .min(Comparator.comparingDouble(ListForms::cost));
    }

    private static boolean isMixed(List<Entry> entries, int column) {
        return entries.stream()
                        .map(entry -> entry.start.input.startsLikeNumber(entry.line, column))
                        .distinct()
                        .count()
                > 1;
    }

    private static boolean fitsAll(LineForm form, List<Entry> entries) {
        for (Entry entry : entries) {
            if (!form.fits(entry.start, entry.line, entry.line - entry.start.line + 1)) {
                return false;
            }
        }
        return true;
    }
}
