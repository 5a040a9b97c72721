package queens.generator.boards;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Placement;
import queens.board.Solution;
import queens.solver.search.Solutions;

/** Builds boards around random placements. Each method is empty when the size has no such board. */
public final class BoardPlanter {
    private static final int ATTEMPTS = 200;

    private final int size;
    private final SeededRandom random;

    public BoardPlanter(int size, SeededRandom random) {
        this.size = size;
        this.random = random;
    }

    public Optional<Board> onePlacement() {
        return placement(Board.open(size)).map(only -> Board.of(size, only::has));
    }

    /** The 2n cells of a random solution. */
    public Optional<Board> solution() {
        return attempt(this::trySolution);
    }

    public Optional<Board> onePair() {
        return attempt(() -> trySolution().filter(BoardPlanter::hasOnePair));
    }

    /** A pair is two solutions, one for each colouring. They are listed, since counting stops at n = 16. */
    private static boolean hasOnePair(Board board) {
        List<Solution> found = new ArrayList<>();
        Solutions.forEach(2, board, solution -> found.add(solution) && found.size() <= 2);
        return found.size() == 2;
    }

    /** Two placements through the only allowed cell of some row, so that every pair collides there. */
    public Optional<Board> overlappingOnly() {
        return attempt(() -> placement(Board.open(size)).flatMap(first -> {
            int row = random.below(size);
            return placement(Board.of(size, (r, c) -> r != row || first.has(r, c)))
                    .filter(second -> !second.equals(first))
                    .map(second -> Board.of(size, (r, c) -> first.has(r, c) || second.has(r, c)));
        }));
    }

    /** A solution, and a third placement that would pair with one of its own but for one blocked cell. */
    public Optional<Board> nearMiss() {
        return attempt(() -> trySolution()
                .flatMap(solution -> placement(solution)
                        .flatMap(own -> placement(Board.of(size, (r, c) -> !own.has(r, c))))
                        .flatMap(third -> {
                            int row = random.below(size);
                            Cell missing = new Cell(row, third.columns().get(row));
                            return solution.isAllowed(row, missing.column())
                                    ? Optional.empty()
                                    : Optional.of(Board.of(size, (r, c) -> solution.isAllowed(r, c) || third.has(r, c))
                                            .with(missing, false));
                        })));
    }

    /** Blocks this many of the cells that {@code keep} does not allow, or all of them if they are fewer. */
    public Board blockOutside(Board keep, int count) {
        Board board = Board.open(size);
        List<Cell> cells = random.shuffled(keep.blockedCells());
        for (Cell cell : cells.subList(0, Math.min(count, cells.size()))) {
            board = board.with(cell, false);
        }
        return board;
    }

    private Optional<Board> trySolution() {
        return placement(Board.open(size))
                .flatMap(black -> placement(Board.of(size, (r, c) -> !black.has(r, c)))
                        .map(white -> Board.of(size, (r, c) -> black.has(r, c) || white.has(r, c))));
    }

    private static Optional<Board> attempt(Supplier<Optional<Board>> maker) {
        Optional<Board> board = Optional.empty();
        for (int i = 0; i < ATTEMPTS && board.isEmpty(); i++) {
            board = maker.get();
        }
        return board;
    }

    private Optional<Placement> placement(Board board) {
        List<Integer> lines = IntStream.range(0, size).boxed().toList();
        List<List<Integer>> orders = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            orders.add(random.shuffled(lines));
        }
        // Narrow rows go first, or the search would fill the rows above one before it saw that it cannot be served.
        List<Integer> rows = lines.stream()
                .sorted(Comparator.comparingInt(row -> Integer.bitCount(board.allowedMask(row))))
                .toList();
        List<Cell> queens = new ArrayList<>();
        return extend(board, rows, orders, queens)
                ? Optional.of(new Placement(queens.stream()
                        .sorted(Comparator.comparingInt(Cell::row))
                        .map(Cell::column)
                        .toList()))
                : Optional.empty();
    }

    private boolean extend(Board board, List<Integer> rows, List<List<Integer>> orders, List<Cell> queens) {
        if (queens.size() == size) {
            return true;
        }
        int row = rows.get(queens.size());
        for (int column : orders.get(row)) {
            Cell cell = new Cell(row, column);
            if (board.isAllowed(row, column) && isSafe(cell, queens)) {
                queens.add(cell);
                if (extend(board, rows, orders, queens)) {
                    return true;
                }
                queens.remove(queens.size() - 1);
            }
        }
        return false;
    }

    private static boolean isSafe(Cell cell, List<Cell> queens) {
        for (Cell queen : queens) {
            if (queen.attacks(cell)) {
                return false;
            }
        }
        return true;
    }
}
