package queens.workbench.hack;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Problem;
import queens.generator.Family;

/** The boards that a hack tries, in rounds. Each round climbs through the sizes and is twice as long as the last. */
final class Ladder {
    private static final List<Family> FIRST =
            List.of(Family.OPEN, Family.ALL_BLOCKED, Family.ONE_PAIR, Family.SINGLE_CELL);
    private static final List<Family> SECOND = List.of(Family.values());
    private static final List<Family> MIX = List.of(
            Family.PLANTED,
            Family.PLANTED,
            Family.PLANTED,
            Family.NEAR_MISS,
            Family.PLANTED,
            Family.PLANTED,
            Family.ONE_PAIR,
            Family.RANDOM);
    private static final int MAX_DOUBLINGS = 8;

    private final Problem problem;
    private final Random seeds;

    Ladder(Problem problem, long seed) {
        this.problem = problem;
        this.seeds = new Random(seed);
    }

    /** One size's boards for a round, counted from 0. The first round is short, so that even a slow program reaches the top. */
    Stream<Board> rung(int size, int round) {
        if (problem == Problem.N_QUEENS) {
            return Stream.of(Board.open(size));
        }
        Stream<Family> random = IntStream.range(0, 4 << Math.min(round, MAX_DOUBLINGS))
                .mapToObj(i -> size < 5 ? Family.RANDOM : MIX.get(i % MIX.size()));
        return Stream.concat((round == 0 ? FIRST : SECOND).stream(), random)
                .flatMap(family -> family.board(size, seeds.nextLong()).stream());
    }

    /** Every board of a size with exactly one blocked cell. */
    static Stream<Board> singleCells(int size) {
        return IntStream.range(0, size * size)
                .mapToObj(cell -> Board.open(size).with(new Cell(cell / size, cell % size), false));
    }
}
