package queens.generator.selection;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.board.Board;
import queens.board.Problem;
import queens.board.Rules;
import queens.generator.Family;
import queens.generator.boards.BoardAnalysis;
import queens.generator.boards.SeededRandom;
import queens.solver.mistakes.Mistake;

/** The boards that a suite is chosen from, smallest first. */
public final class CandidatePool {
    private static final int BOARDS_PER_EDGE_FAMILY = 6;

    private CandidatePool() {}

    public static List<Candidate> of(Problem problem, int maxSize, long seed, int count) {
        SeededRandom random = new SeededRandom(seed);
        boolean blockedCells = Rules.of(problem).blockedCells();
        Map<Board, Candidate> pool = new LinkedHashMap<>();
        for (int size = 1; size <= maxSize; size++) {
            pool.put(Board.open(size), Candidate.open(size));
            for (Family family : blockedCells ? Family.values() : new Family[0]) {
                for (int i = share(family, size, count); i > 0; i--) {
                    long boardSeed = random.seed();
                    Optional<Board> board = family.board(size, boardSeed);
                    if (board.isEmpty()) {
                        break;
                    }
                    pool.putIfAbsent(board.get(), new Candidate(board.get(), family.id(), "" + boardSeed));
                }
            }
            if (blockedCells && size <= Mistake.MAX_SIZE) {
                addLoneCorners(size, pool);
            }
        }
        return List.copyOf(pool.values());
    }

    /** A lone blocked corner tests two edges at once, and chance seldom brings it. */
    private static void addLoneCorners(int size, Map<Board, Candidate> pool) {
        int last = size - 1;
        for (int seed = 0; seed < 8 * size * size; seed++) {
            Board board = Family.SINGLE_CELL.board(size, seed).orElseThrow();
            if (!board.isAllowed(0, 0)
                    || !board.isAllowed(0, last)
                    || !board.isAllowed(last, 0)
                    || !board.isAllowed(last, last)) {
                pool.putIfAbsent(board, new Candidate(board, Family.SINGLE_CELL.id(), "" + seed));
            }
        }
    }

    private static int share(Family family, int size, int count) {
        if (size > BoardAnalysis.MAX_SIZE) {
            // Too costly to analyse, so only boards that are known to have a solution.
            return family == Family.PLANTED || family == Family.ONE_PAIR ? 2 : 0;
        }
        if (size > Mistake.MAX_SIZE) {
            return family == Family.PLANTED ? 20 + count / 2 : 1;
        }
        return switch (family) {
            case PLANTED -> 5 * size * size + count;
            case NEAR_MISS -> size * size;
            default -> BOARDS_PER_EDGE_FAMILY;
        };
    }
}
