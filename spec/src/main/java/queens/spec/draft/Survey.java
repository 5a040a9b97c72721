package queens.spec.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import queens.spec.model.Num;

/** Measures inputs by an outline that they fit, one input at a time. */
final class Survey {
    final Outline outline;
    final List<Part> parts = new ArrayList<>();

    /** What counts the cases, in the input or not. */
    final Optional<Observed> caseCounter;

    /** The count of the list or cases that run to the end. */
    final Observed openCount = new Observed(0, List.of());

    /** A piece's lines, one for each form, and what counts them if it is a list. */
    record Part(Piece piece, List<ObservedLine> lines, Optional<Observed> counter, boolean isInCase) {}

    Survey(Outline outline) {
        this.outline = outline;
        List<Observed> earlier = new ArrayList<>();
        for (Piece piece : outline.pieces()) {
            boolean isInCase = outline.isInCase(parts.size());
            if (piece instanceof Piece.Listing list) {
                List<ObservedLine> lines = list.forms().entrySet().stream()
                        .map(form ->
                                new ObservedLine(form.getValue(), form.getKey(), Optional.of(list.count()), earlier))
                        .toList();
                parts.add(new Part(piece, lines, Optional.of(counter(list.count(), earlier)), isInCase));
            } else {
                ObservedLine line = new ObservedLine(((Piece.Single) piece).form(), "", Optional.empty(), earlier);
                parts.add(new Part(piece, List.of(line), Optional.empty(), isInCase));
                earlier.addAll(line.singles);
            }
        }
        caseCounter = outline.cases().map(count -> counter(count, earlier));
    }

    private Observed counter(Tally count, List<Observed> earlier) {
        Observed counter = count.isOpen() ? openCount : earlier.get(count.slot());
        counter.counts = true;
        return counter;
    }

    void add(InputLines input) {
        long[] open = {0};
        outline.walk(input, (piece, before, after) -> {
            Part part = parts.get(piece);
            for (ObservedLine form : part.lines) {
                form.add(
                        IntStream.range(before.line, after.line)
                                .filter(line -> form.word.isEmpty() || form.word.equals(input.token(line, 0)))
                                .toArray(),
                        after);
            }
            if (outline.cases().isEmpty()) {
                open[0] = (long) after.line - before.line;
            } else if (piece == outline.firstOfCase()) {
                open[0]++;
            }
            return OptionalInt.empty();
        });
        openCount.add(Num.of(open[0]));
        lines().forEach(line -> line.values().forEach(Observed::endInput));
    }

    List<ObservedLine> lines() {
        return parts.stream().flatMap(part -> part.lines.stream()).toList();
    }
}
