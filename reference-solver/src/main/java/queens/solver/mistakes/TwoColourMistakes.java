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

/** The catalogue for 2n-queens. To add a mistake, add an entry here; a test requires that no two behave alike. */
final class TwoColourMistakes {
    static final List<Mistake> ALL = Stream.of(
                    counting(), sharedCells(), reading(), attacks(), edges(), shortcuts(), sizes(), UndoMistakes.all())
            .flatMap(List::stream)
            .toList();

    private TwoColourMistakes() {}

    private static List<Mistake> counting() {
        return List.of(
                new Mistake("one-colour", "counts one colour only", Colour.RIGHT),
                new Mistake(
                        "one-colour-doubled",
                        "counts one colour and doubles it",
                        Colour.RIGHT.then(count -> 2 * count)),
                new Mistake(
                        "unordered-pairs",
                        "counts a pair once, though swapping the colours is another way",
                        RIGHT.then(count -> count / 2)),
                new Mistake(
                        "pairs-doubled",
                        "doubles a count that already has both orders of the colours",
                        RIGHT.then(count -> 2 * count)),
                new Mistake(
                        "first-solution-only", "stops at the first solution", RIGHT.then(count -> Math.min(count, 1))),
                new Mistake(
                        "first-black-only",
                        "tries only the first placement of the first colour",
                        trying(all -> Arrays.copyOf(all, Math.min(1, all.length)))),
                new Mistake(
                        "count-restarts",
                        "restarts its count for each placement of the first colour",
                        trying(all -> Arrays.copyOfRange(all, Math.max(0, all.length - 1), all.length))));
    }

    private static List<Mistake> sharedCells() {
        return List.of(
                new Mistake("shared-cells", "lets a black and a white queen share a cell", sharing(n -> -1L)),
                new Mistake(
                        "different-is-enough",
                        "pairs any two different placements, even ones that share a cell",
                        Colour.RIGHT.then(count -> count * (count - 1))),
                new Mistake(
                        "colours-attack",
                        "lets queens of different colours attack each other, so that no pair ever fits",
                        Colour.RIGHT.then(count -> 0)),
                new Mistake(
                        "shared-first-row",
                        "lets the colours share a cell in the first row",
                        sharing(n -> Colour.row(0))),
                new Mistake(
                        "shared-last-row",
                        "lets the colours share a cell in the last row",
                        sharing(n -> Colour.row(n - 1))),
                new Mistake(
                        "shared-first-column",
                        "lets the colours share a cell in the first column, as if column 0 meant no queen",
                        sharing(n -> 0x0101010101010101L)));
    }

    private static List<Mistake> reading() {
        return List.of(
                new Mistake("ignores-board", "ignores the blocked cells", both(seeing((b, r, c) -> true))),
                new Mistake(
                        "one-colour-ignores-board",
                        "checks the blocked cells for one colour only",
                        oneOf(seeing((b, r, c) -> true))),
                new Mistake(
                        "inverted-board",
                        "takes 0 for allowed and 1 for blocked",
                        both(seeing((b, r, c) -> !b.isAllowed(r, c)))),
                new Mistake(
                        "one-colour-transposed",
                        "swaps row and column when one colour looks at the board",
                        oneOf(seeing((b, r, c) -> b.isAllowed(c, r)))),
                new Mistake(
                        "one-colour-mirrored",
                        "reads the rows right to left for one colour",
                        oneOf(seeing((b, r, c) -> b.isAllowed(r, b.size() - 1 - c)))),
                new Mistake(
                        "shifted-board",
                        "stores the blocked cells from index 1 and looks them up from index 0",
                        both(seeing((b, r, c) -> r == 0 || c == 0 || b.isAllowed(r - 1, c - 1)))),
                new Mistake(
                        "spaces-as-cells",
                        "reads characters, and so takes spaces and line ends for cells",
                        both(seeing((b, r, c) -> {
                            int character = r * b.size() + c;
                            return character % 2 == 0
                                    || b.isAllowed(character / 2 / b.size(), character / 2 % b.size());
                        }))),
                new Mistake(
                        "last-blocked-in-row",
                        "remembers only the last blocked cell of each row",
                        both(seeing((b, r, c) -> blocked(b, r) >> c != 1))),
                new Mistake(
                        "first-blocked-in-row",
                        "remembers only the first blocked cell of each row",
                        both(seeing((b, r, c) -> Integer.lowestOneBit(blocked(b, r)) != 1 << c))),
                new Mistake(
                        "one-blocked-cell",
                        "remembers only the last blocked cell of the board",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) || blockedBefore(b, r, c) < b.blockedCount() - 1))),
                new Mistake(
                        "row-mask-not-reset",
                        "carries each row's blocked cells into the rows below",
                        both(seeing(
                                (b, r, c) -> IntStream.rangeClosed(0, r).allMatch(above -> b.isAllowed(above, c))))));
    }

    private static List<Mistake> attacks() {
        return List.of(
                new Mistake("no-column", "lets two queens of a colour share a column", both(Attacks.NO_COLUMN)),
                new Mistake(
                        "no-falling-diagonal",
                        "never checks the diagonal that runs down to the right",
                        both(Attacks.NO_FALLING)),
                new Mistake(
                        "no-rising-diagonal",
                        "never checks the diagonal that runs down to the left",
                        both(Attacks.NO_RISING)),
                new Mistake("no-diagonals", "never checks the diagonals", both(Attacks.NO_DIAGONALS)),
                new Mistake(
                        "one-colour-no-column",
                        "lets the queens of one of the colours share a column",
                        oneOf(Attacks.NO_COLUMN)),
                new Mistake(
                        "one-colour-no-falling",
                        "skips the diagonal that runs down to the right for one colour",
                        oneOf(Attacks.NO_FALLING)),
                new Mistake(
                        "one-colour-no-rising",
                        "skips the diagonal that runs down to the left for one colour",
                        oneOf(Attacks.NO_RISING)),
                new Mistake(
                        "one-colour-no-diagonals",
                        "checks the diagonals for one colour only",
                        oneOf(Attacks.NO_DIAGONALS)),
                new Mistake(
                        "near-diagonals",
                        "checks the diagonals only against the row just above",
                        both(Attacks.NEAR_DIAGONALS)),
                new Mistake(
                        "first-row-harmless",
                        "never checks against the queen in the first row",
                        both(Attacks.NOT_FROM_FIRST_ROW)),
                new Mistake(
                        "row-above-harmless",
                        "never checks against the queen in the row just above",
                        both(Attacks.NOT_FROM_ROW_ABOVE)),
                new Mistake(
                        "absolute-diagonal",
                        "numbers a diagonal by |row - column|, which joins two diagonals",
                        both(Attacks.ABSOLUTE_DIAGONAL)),
                new Mistake(
                        "wrapped-diagonals",
                        "numbers the diagonals modulo n, so they wrap around the board",
                        both(Attacks.WRAPPED_DIAGONALS)),
                new Mistake(
                        "blocked-cells-shield",
                        "lets a blocked cell shield two queens from each other",
                        both(Colour.shieldedByBlockedCells())),
                new Mistake(
                        "diagonal-misses-first-column",
                        "stops its walk along a diagonal before the first column",
                        both(Colour.missing((a, b, n) -> a.column() == 0 && b.column() > 0))),
                new Mistake(
                        "diagonal-misses-last-column",
                        "stops its walk along a diagonal before the last column",
                        both(Colour.missing((a, b, n) -> a.column() == n - 1 && b.column() < n - 1))));
    }

    private static List<Mistake> edges() {
        return List.of(
                new Mistake(
                        "one-row-short",
                        "counts a solution before the last row has its queens",
                        both(Colour.stoppingOneRowEarly())),
                unchecked("first-row", "the first row", (b, r, c) -> r == 0),
                unchecked("last-row", "the last row", (b, r, c) -> r == b.size() - 1),
                unchecked("first-column", "the first column", (b, r, c) -> c == 0),
                unchecked("last-column", "the last column", (b, r, c) -> c == b.size() - 1),
                unchecked("top-left", "the top left corner", (b, r, c) -> r == 0 && c == 0),
                unchecked("top-right", "the top right corner", (b, r, c) -> r == 0 && c == b.size() - 1),
                unchecked("bottom-left", "the bottom left corner", (b, r, c) -> r == b.size() - 1 && c == 0),
                unchecked(
                        "bottom-right", "the bottom right corner", (b, r, c) -> r == b.size() - 1 && c == b.size() - 1),
                unchecked("main-diagonal", "the main diagonal", (b, r, c) -> r == c),
                new Mistake(
                        "top-left-unused",
                        "never puts a queen in the top left corner",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) && r + c > 0))),
                new Mistake(
                        "bottom-right-unused",
                        "never puts a queen in the bottom right corner, as if the last cell were not read",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) && r + c < 2 * b.size() - 2))));
    }

    private static List<Mistake> shortcuts() {
        Model leftHalfDoubled = oneOf(Attacks.LEFT_HALF).then(count -> 2 * count);
        return List.of(
                new Mistake(
                        "mirror-shortcut",
                        "searches half of the first row and doubles, which needs a symmetric board",
                        leftHalfDoubled.plus(oneOf(Attacks.MIDDLE))),
                new Mistake(
                        "mirror-drops-middle",
                        "doubles half of the first row and forgets the middle column of an odd n",
                        leftHalfDoubled),
                new Mistake(
                        "break-at-blocked",
                        "gives up on a row at its first blocked cell (break for continue)",
                        both(seeing((b, r, c) -> (blocked(b, r) & (2 << c) - 1) == 0))),
                new Mistake(
                        "narrow-row-pruned",
                        "prints 0 when a row has only two allowed cells, though two are enough",
                        RIGHT.unless(
                                b -> IntStream.range(0, b.size())
                                        .anyMatch(r -> Integer.bitCount(b.allowedMask(r)) <= 2),
                                0)),
                new Mistake(
                        "tight-board-pruned",
                        "prints 0 when only 2n cells are allowed, though 2n are enough",
                        RIGHT.unless(b -> b.size() * b.size() - b.blockedCount() <= 2 * b.size(), 0)),
                new Mistake(
                        "empty-row-is-open",
                        "treats a row with no allowed cell as an open row",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) || b.allowedMask(r) == 0))));
    }

    private static List<Mistake> sizes() {
        return List.of(
                new Mistake(
                        "one-cell-board",
                        "prints 1 for n = 1, where two queens cannot fit",
                        RIGHT.unless(b -> b.equals(Board.open(1)), 1)),
                new Mistake(
                        "zero-up-to-four",
                        "prints 0 for n = 4, the smallest board that has a solution",
                        RIGHT.unless(b -> b.size() <= 4, 0)),
                new Mistake(
                        "arrays-too-small",
                        "finds nothing at n = 8, as when arrays of 8 are indexed from 1 or a type or buffer is too small",
                        RIGHT.unless(b -> b.size() == 8, 0)),
                new Mistake(
                        "placement-list-too-short",
                        "has room for only 64 placements",
                        trying(all -> Arrays.copyOf(all, Math.min(64, all.length)))),
                new Mistake(
                        "blocked-list-too-short",
                        "has room for only 32 blocked cells",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) || blockedBefore(b, r, c) >= 32))),
                new Mistake("byte-counter", "keeps its count in 8 bits", RIGHT.then(count -> count & 0xFF)),
                new Mistake(
                        "board-in-32-bits",
                        "keeps the blocked cells in 32 bits, too few for n of 6 or more",
                        both(seeing((b, r, c) -> b.isAllowed(r, c) || r * b.size() + c >= 32))));
    }

    private static Mistake unchecked(String name, String place, Colour.View inPlace) {
        return new Mistake(
                name + "-unchecked",
                "overlooks blocked cells in " + place,
                both(seeing((b, r, c) -> b.isAllowed(r, c) || inPlace.allows(b, r, c))));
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
