package queens.problem.queens;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Input;
import queens.board.Problem;
import queens.generator.Family;
import queens.problem.InputSource;
import queens.problem.ProblemInput;

/** The boards to try a program on. Each round is twice as long as the last. */
record BoardSchedule(Problem problem, boolean blocksCells) implements InputSource {
    private static final List<Family> FIRST =
            List.of(Family.OPEN, Family.ALL_BLOCKED, Family.ONE_PAIR, Family.SINGLE_CELL);
    private static final List<Family> LATER = List.of(Family.values());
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

    @Override
    public Stream<ProblemInput> round(int size, int round, Random seeds) {
        if (!blocksCells) {
            return Stream.of(input(Board.open(size)));
        }
        Stream<Family> random = IntStream.range(0, 4 << Math.min(round, MAX_DOUBLINGS))
                .mapToObj(i -> size < 5 ? Family.RANDOM : MIX.get(i % MIX.size()));
        return Stream.concat((round == 0 ? FIRST : LATER).stream(), random)
                .flatMap(family -> family.board(size, seeds.nextLong()).stream())
                .map(this::input);
    }

    /** Opens one blocked cell at a time while the program still fails, then looks for a single cell that does it alone. */
    @Override
    public ProblemInput simplify(ProblemInput failing, Trial trial) throws IOException {
        int size = failing.size();
        ProblemInput simplest =
                trial.firstFailing(Stream.of(input(Board.open(size)))).orElse(failing);
        for (int before = Integer.MAX_VALUE; simplest.obstacles() < before; ) {
            before = simplest.obstacles();
            for (Cell cell : BoardInput.boardOf(simplest).blockedCells()) {
                simplest = trial.firstFailing(
                                Stream.of(input(BoardInput.boardOf(simplest).with(cell, true))))
                        .orElse(simplest);
            }
        }
        Stream<ProblemInput> singleCells = IntStream.range(0, size * size)
                .mapToObj(cell -> input(Board.open(size).with(new Cell(cell / size, cell % size), false)));
        return simplest.obstacles() > 1 ? trial.firstFailing(singleCells).orElse(simplest) : simplest;
    }

    private ProblemInput input(Board board) {
        return new BoardInput(Input.of(problem, board));
    }
}
