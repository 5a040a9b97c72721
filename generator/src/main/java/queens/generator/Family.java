package queens.generator;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import queens.board.Board;
import queens.generator.boards.BoardPlanter;
import queens.generator.boards.SeededRandom;
import queens.support.Message;
import queens.support.RequestException;

/** The kinds of board that can be generated. The same size and seed give the same board everywhere. */
public enum Family {
    OPEN,
    ALL_BLOCKED,
    SINGLE_CELL,
    BLOCKED_ROW,
    BLOCKED_COLUMN,
    BLOCKED_DIAGONAL,
    CORNERS,
    BORDER,
    CHECKERBOARD,
    /** Exactly one placement, and so no pair. */
    ONE_PLACEMENT,
    /** Only the 2n cells of exactly one disjoint pair. */
    ONE_PAIR,
    /** Several placements, of which every two share a cell. */
    OVERLAPPING_ONLY,
    /** Only the cells of one solution, and all but one of another's: mostly blocked, and that one cell decides. */
    NEAR_MISS,
    /** Blocked cells chosen uniformly. */
    RANDOM,
    /** Blocked cells chosen around a random solution, so that the answer is not 0. */
    PLANTED;

    public static Optional<Family> byId(String id) {
        return Arrays.stream(values()).filter(family -> family.id().equals(id)).findFirst();
    }

    /** The name on the command line and in manifests. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A board of this family; empty if there is none of this size. */
    public Optional<Board> board(int size, long seed) {
        SeededRandom random = new SeededRandom(seed);
        BoardPlanter planter = new BoardPlanter(size, random);
        int last = size - 1;
        int row = random.below(size);
        int column = random.below(size);
        boolean coin = random.below(2) == 0;
        // From one cell to two thirds of the board, with few more likely than many.
        int blocked = 1 + random.below(Math.max(1, size * size * (coin ? 2 : 1) / 3));
        return switch (this) {
            case OPEN -> Optional.of(Board.open(size));
            case ALL_BLOCKED -> blocking(size, (r, c) -> true);
            case SINGLE_CELL -> blocking(size, (r, c) -> r == row && c == column);
            case BLOCKED_ROW -> blocking(size, (r, c) -> r == row);
            case BLOCKED_COLUMN -> blocking(size, (r, c) -> c == column);
            case BLOCKED_DIAGONAL -> blocking(size, (r, c) -> r == (coin ? c : last - c));
            case CORNERS -> blocking(size, (r, c) -> (r == 0 || r == last) && (c == 0 || c == last));
            case BORDER -> blocking(size, (r, c) -> r == 0 || r == last || c == 0 || c == last);
            case CHECKERBOARD -> blocking(size, (r, c) -> ((r + c) % 2 == 0) == coin);
            case ONE_PLACEMENT -> planter.onePlacement();
            case ONE_PAIR -> planter.onePair();
            case OVERLAPPING_ONLY -> planter.overlappingOnly();
            case NEAR_MISS -> planter.nearMiss();
            case RANDOM, PLANTED -> spared(planter, size).map(keep -> planter.blockOutside(keep, blocked));
        };
    }

    /** A random or planted board with this fraction of its cells blocked, to the nearest cell. */
    public Optional<Board> board(int size, long seed, double blockedFraction) throws RequestException {
        if (this != RANDOM && this != PLANTED) {
            throw new RequestException(Message.of("generator.fraction-family"));
        }
        if (!(blockedFraction >= 0 && blockedFraction <= 1)) {
            throw new RequestException(Message.of("generator.fraction-range", blockedFraction));
        }
        BoardPlanter planter = new BoardPlanter(size, new SeededRandom(seed));
        int blocked = (int) Math.round(blockedFraction * size * size);
        Optional<Board> spared = spared(planter, size);
        if (spared.isPresent() && blocked > spared.get().blockedCount()) {
            throw new RequestException(Message.of(
                    "generator.fraction-too-high", 2 * size, spared.get().blockedCount(), size * size, blocked));
        }
        return spared.map(keep -> planter.blockOutside(keep, blocked));
    }

    @Override
    public String toString() {
        return id();
    }

    private Optional<Board> spared(BoardPlanter planter, int size) {
        return this == PLANTED ? planter.solution() : blocking(size, (r, c) -> true);
    }

    private static Optional<Board> blocking(int size, Board.CellTest blocked) {
        return Optional.of(Board.of(size, (r, c) -> !blocked.test(r, c)));
    }
}
