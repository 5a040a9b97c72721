package queens.spec.draft;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import queens.support.Lists;

/**
 * A layout without names: some pieces, then perhaps cases made of further pieces, then perhaps a closing line.
 *
 * @param firstOfCase where the pieces of a case begin, if there are cases
 */
record Outline(List<Piece> pieces, Optional<Tally> cases, int firstOfCase, Optional<String> closing) {
    @FunctionalInterface
    interface Visitor {
        /** Is told of a piece, by its index, and of the places around it. It returns a line that does not fit, if it finds one. */
        OptionalInt visit(int piece, Place before, Place after);
    }

    Outline with(Piece piece) {
        return new Outline(Lists.concat(pieces, List.of(piece)), cases, firstOfCase, closing);
    }

    Outline withCases(Tally count) {
        return new Outline(pieces, Optional.of(count), pieces.size(), closing);
    }

    boolean isInCase(int piece) {
        return cases.isPresent() && piece >= firstOfCase;
    }

    /** Whether its last part is counted by nothing in the input. */
    boolean isOpenEnded() {
        return cases.map(Tally::isOpen)
                .orElseGet(() -> !pieces.isEmpty()
                        && pieces.get(pieces.size() - 1) instanceof Piece.Listing list
                        && list.count().isOpen());
    }

    /** The first line of the input that does not fit. */
    OptionalInt misfitIn(InputLines input) {
        return walk(
                input,
                (piece, before, after) -> pieces.get(piece) instanceof Piece.Listing list
                        ? IntStream.range(before.line, after.line)
                                .filter(line -> {
                                    LineForm form = list.forms().get(list.kindOf(input, line));
                                    return form == null || !form.fits(before, line, line - before.line + 1);
                                })
                                .findFirst()
                        : OptionalInt.empty());
    }

    /** Returns the line at which the input leaves the outline, if it does. */
    OptionalInt walk(InputLines input, Visitor visitor) {
        if (closing.isPresent()
                && (input.size() == 0 || !input.line(input.size() - 1).equals(closing.get()))) {
            return OptionalInt.of(input.size());
        }
        Place place = new Place(input, closing.isPresent());
        Place outside = place;
        long begun = 0;
        for (int piece = 0; piece < pieces.size() || cases.isPresent(); piece++) {
            if (cases.isPresent() && (piece == pieces.size() || piece == firstOfCase)) {
                outside = begun == 0 ? place : outside;
                if (cases.get().isOpen() ? place.linesLeft() == 0 : begun == outside.count(cases.get())) {
                    break;
                }
                if (begun++ > input.size()) {
                    return OptionalInt.of(place.line);
                }
                piece = firstOfCase;
                place = outside.at(place.line);
            }
            Place after = place.after(pieces.get(piece));
            if (after == null) {
                return OptionalInt.of(pieces.get(piece) instanceof Piece.Listing ? input.size() : place.line);
            }
            OptionalInt misfit = visitor.visit(piece, place, after);
            if (misfit.isPresent()) {
                return misfit;
            }
            place = after;
        }
        return place.linesLeft() == 0 ? OptionalInt.empty() : OptionalInt.of(place.line);
    }
}
