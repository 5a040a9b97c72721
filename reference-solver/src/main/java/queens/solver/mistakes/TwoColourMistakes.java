package queens.solver.mistakes;

import static queens.solver.mistakes.Colour.seeing;
import static queens.solver.mistakes.Pairing.RIGHT;
import static queens.solver.mistakes.Pairing.both;
import static queens.solver.mistakes.Pairing.oneOf;
import static queens.solver.mistakes.Pairing.sharing;
import static queens.solver.mistakes.Pairing.trying;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.board.Board;

/**
 * The catalogue for two colours. To add a mistake, add an entry here and its words to {@code mistake.properties}. A test
 * requires that no two behave alike.
 */
final class TwoColourMistakes {
    static final List<Mistake> ALL = Stream.of(
                    counting(), sharedCells(), reading(), attacks(), edges(), shortcuts(), sizes(), UndoMistakes.all())
            .flatMap(List::stream)
            .toList();

    private TwoColourMistakes() {}

    private static List<Mistake> counting() {
        return List.of(
                new Mistake("one-colour", Colour.RIGHT),
                new Mistake("one-colour-doubled", Colour.RIGHT.then(count -> 2 * count)),
                new Mistake("unordered-pairs", RIGHT.then(count -> count / 2)),
                new Mistake("pairs-doubled", RIGHT.then(count -> 2 * count)),
                new Mistake("first-solution-only", RIGHT.then(count -> Math.min(count, 1))),
                new Mistake("first-black-only", trying(all -> Arrays.copyOf(all, Math.min(1, all.length)))),
                new Mistake(
                        "count-restarts",
                        trying(all -> Arrays.copyOfRange(all, Math.max(0, all.length - 1), all.length))));
    }

    private static List<Mistake> sharedCells() {
        return List.of(
                new Mistake("shared-cells", sharing(n -> -1L)),
                new Mistake("different-is-enough", Colour.RIGHT.then(count -> count * (count - 1))),
                new Mistake("colours-attack", Colour.RIGHT.then(count -> 0)),
                new Mistake("shared-first-row", sharing(n -> Colour.row(0))),
                new Mistake("shared-last-row", sharing(n -> Colour.row(n - 1))),
                new Mistake("shared-first-column", sharing(n -> 0x0101010101010101L)));
    }

    private static List<Mistake> reading() {
        return List.of(
                new Mistake("ignores-board", both(seeing((b, r, c) -> true))),
                new Mistake("one-colour-ignores-board", oneOf(seeing((b, r, c) -> true))),
                new Mistake("inverted-board", both(seeing((b, r, c) -> !b.isAllowed(r, c)))),
                new Mistake("one-colour-transposed", oneOf(seeing((b, r, c) -> b.isAllowed(c, r)))),
                new Mistake("one-colour-mirrored", oneOf(seeing((b, r, c) -> b.isAllowed(r, b.size() - 1 - c)))),
                new Mistake("shifted-board", both(seeing((b, r, c) -> r == 0 || c == 0 || b.isAllowed(r - 1, c - 1)))),
                new Mistake("spaces-as-cells", both(seeing((b, r, c) -> {
                    int character = r * b.size() + c;
                    return character % 2 == 0 || b.isAllowed(character / 2 / b.size(), character / 2 % b.size());
                }))),
                new Mistake("last-blocked-in-row", both(seeing((b, r, c) -> blocked(b, r) >> c != 1))),
                new Mistake(
                        "first-blocked-in-row",
                        both(seeing((b, r, c) -> Integer.lowestOneBit(blocked(b, r)) != 1 << c))),
                new Mistake(
                        "one-blocked-cell",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) || blockedBefore(b, r, c) < b.blockedCount() - 1))),
                new Mistake(
                        "row-mask-not-reset",
                        both(seeing(
                                (b, r, c) -> IntStream.rangeClosed(0, r).allMatch(above -> b.isAllowed(above, c))))));
    }

    private static List<Mistake> attacks() {
        return List.of(
                new Mistake("no-column", both(Attacks.NO_COLUMN)),
                new Mistake("no-falling-diagonal", both(Attacks.NO_FALLING)),
                new Mistake("no-rising-diagonal", both(Attacks.NO_RISING)),
                new Mistake("no-diagonals", both(Attacks.NO_DIAGONALS)),
                new Mistake("one-colour-no-column", oneOf(Attacks.NO_COLUMN)),
                new Mistake("one-colour-no-falling", oneOf(Attacks.NO_FALLING)),
                new Mistake("one-colour-no-rising", oneOf(Attacks.NO_RISING)),
                new Mistake("one-colour-no-diagonals", oneOf(Attacks.NO_DIAGONALS)),
                new Mistake("near-diagonals", both(Attacks.NEAR_DIAGONALS)),
                new Mistake("first-row-harmless", both(Attacks.NOT_FROM_FIRST_ROW)),
                new Mistake("row-above-harmless", both(Attacks.NOT_FROM_ROW_ABOVE)),
                new Mistake("absolute-diagonal", both(Attacks.ABSOLUTE_DIAGONAL)),
                new Mistake("wrapped-diagonals", both(Attacks.WRAPPED_DIAGONALS)),
                new Mistake("blocked-cells-shield", both(Colour.shieldedByBlockedCells())),
                new Mistake(
                        "diagonal-misses-first-column",
                        both(Colour.missing((a, b, n) -> a.column() == 0 && b.column() > 0))),
                new Mistake(
                        "diagonal-misses-last-column",
                        both(Colour.missing((a, b, n) -> a.column() == n - 1 && b.column() < n - 1))));
    }

    private static List<Mistake> edges() {
        return List.of(
                new Mistake("one-row-short", both(Colour.stoppingOneRowEarly())),
                unchecked("first-row", (b, r, c) -> r == 0),
                unchecked("last-row", (b, r, c) -> r == b.size() - 1),
                unchecked("first-column", (b, r, c) -> c == 0),
                unchecked("last-column", (b, r, c) -> c == b.size() - 1),
                unchecked("top-left", (b, r, c) -> r == 0 && c == 0),
                unchecked("top-right", (b, r, c) -> r == 0 && c == b.size() - 1),
                unchecked("bottom-left", (b, r, c) -> r == b.size() - 1 && c == 0),
                unchecked("bottom-right", (b, r, c) -> r == b.size() - 1 && c == b.size() - 1),
                unchecked("main-diagonal", (b, r, c) -> r == c),
                new Mistake("top-left-unused", both(seeing((b, r, c) -> b.isAllowed(r, c) && r + c > 0))),
                new Mistake(
                        "bottom-right-unused",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) && r + c < 2 * b.size() - 2))));
    }

    private static List<Mistake> shortcuts() {
        Model leftHalfDoubled = oneOf(Attacks.LEFT_HALF).then(count -> 2 * count);
        return List.of(
                new Mistake("mirror-shortcut", leftHalfDoubled.plus(oneOf(Attacks.MIDDLE))),
                new Mistake("mirror-drops-middle", leftHalfDoubled),
                new Mistake("break-at-blocked", both(seeing((b, r, c) -> (blocked(b, r) & (2 << c) - 1) == 0))),
                new Mistake(
                        "narrow-row-pruned",
                        RIGHT.unless(
                                b -> IntStream.range(0, b.size())
                                        .anyMatch(r -> Integer.bitCount(b.allowedMask(r)) <= 2),
                                0)),
                new Mistake(
                        "tight-board-pruned",
                        RIGHT.unless(b -> b.size() * b.size() - b.blockedCount() <= 2 * b.size(), 0)),
                new Mistake(
                        "empty-row-is-open", both(seeing((b, r, c) -> b.isAllowed(r, c) || b.allowedMask(r) == 0))));
    }

    private static List<Mistake> sizes() {
        return List.of(
                new Mistake("one-cell-board", RIGHT.unless(b -> b.equals(Board.open(1)), 1)),
                new Mistake("zero-up-to-four", RIGHT.unless(b -> b.size() <= 4, 0)),
                new Mistake("arrays-too-small", RIGHT.unless(b -> b.size() == 8, 0)),
                new Mistake("placement-list-too-short", trying(all -> Arrays.copyOf(all, Math.min(64, all.length)))),
                new Mistake(
                        "blocked-list-too-short",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) || blockedBefore(b, r, c) >= 32))),
                new Mistake("byte-counter", RIGHT.then(count -> count & 0xFF)),
                new Mistake(
                        "board-in-32-bits", both(seeing((b, r, c) -> b.isAllowed(r, c) || r * b.size() + c >= 32))));
    }

    private static Mistake unchecked(String name, Colour.View inPlace) {
        return new Mistake(
                name + "-unchecked", both(seeing((b, r, c) -> b.isAllowed(r, c) || inPlace.allows(b, r, c))));
    }

    private static int blockedBefore(Board board, int row, int column) {
        int count = Integer.bitCount(blocked(board, row) & ((1 << column) - 1));
        for (int above = 0; above < row; above++) {
            count += Integer.bitCount(blocked(board, above));
        }
        return count;
    }

    private static int blocked(Board board, int row) {
        return ~board.allowedMask(row) & (1 << board.size()) - 1;
    }
}
