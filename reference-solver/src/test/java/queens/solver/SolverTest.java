package queens.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Problem;
import queens.board.Symmetry;
import queens.solver.search.Tuning;

class SolverTest {
    static Board random(int size, long seed, int percentBlocked) {
        var random = new Random(seed);
        return Board.of(size, (r, c) -> random.nextInt(100) >= percentBlocked);
    }

    @ParameterizedTest
    @CsvSource({
        "1,1,0",
        "2,0,0",
        "3,0,0",
        "4,2,2",
        "5,10,40",
        "6,4,12",
        "7,40,496",
        "8,92,3252",
        "9,352,48328",
        "10,724,205188",
        "11,2680,2732488",
        "12,14200,76261328",
        "13,73712,2054853832",
        "14,365596,50127841724"
    })
    void openBoards(int size, long one, long two) {
        assertThat(Solver.count(Problem.N_QUEENS, Board.open(size))).isEqualTo(one);
        assertThat(Solver.count(Problem.TWO_N_QUEENS, Board.open(size))).isEqualTo(two);
    }

    @Property(seed = "2", tries = 300)
    void agreesWithTheOracle(
            @ForAll Problem problem,
            @ForAll @IntRange(min = 1, max = 8) int size,
            @ForAll long seed,
            @ForAll @IntRange(max = 30) int blocked) {
        var board = random(size, seed, blocked);
        assertThat(Solver.count(problem, board)).isEqualTo(Backtracking.count(problem, board));
    }

    /** The thresholds are lowered, so that small boards take every path of a large one. */
    @Property(seed = "6", tries = 120)
    void everyPathAgreesWithAllPairsOnAnyNumberOfThreads(
            @ForAll @IntRange(min = 2, max = 11) int size,
            @ForAll long seed,
            @ForAll @IntRange(max = 12) int blocked,
            @ForAll Symmetry kept,
            @ForAll @IntRange(max = 4) int direct,
            @ForAll @IntRange(max = 600) int bitsets,
            @ForAll @IntRange(min = 1, max = 4) int threads) {
        var half = random(size, seed, blocked);
        var image = half.transform(kept);
        var board = Board.of(size, (r, c) -> half.isAllowed(r, c) && image.isAllowed(r, c));
        var tuning = new Tuning(direct, bitsets, 2);
        assertThat(Solver.count(Problem.N_QUEENS, board, threads, done -> {}, tuning))
                .isEqualTo(Backtracking.count(Problem.N_QUEENS, board));
        assertThat(Solver.count(Problem.TWO_N_QUEENS, board, threads, done -> {}, tuning))
                .isEqualTo(allPairs(board));
    }

    @Test
    void twelveAgreesWithAllPairs() {
        var board = random(12, 1, 4);
        long expected = allPairs(board);
        assertThat(Solver.count(Problem.TWO_N_QUEENS, board)).isEqualTo(expected);
        assertThat(Solver.count(Problem.TWO_N_QUEENS, board, 3, done -> {}, new Tuning(2, 20, 2)))
                .isEqualTo(expected);
    }

    @Test
    void theLargestSizesUseTheirTopBits() {
        var sixteen = random(16, 5, 40);
        assertThat(Solver.count(Problem.TWO_N_QUEENS, sixteen)).isPositive().isEqualTo(allPairs(sixteen));
        assertThat(Solver.count(Problem.TWO_N_QUEENS, sixteen, 2, done -> {}, new Tuning(0, 5, 2)))
                .isEqualTo(allPairs(sixteen));
        var twenty = random(20, 5, 60);
        assertThat(Solver.count(Problem.N_QUEENS, twenty))
                .isPositive()
                .isEqualTo(Solver.placements(twenty).size());
    }

    @Test
    void listsEachSolutionOnceInOrderAndStopsWhenTold() {
        var lines = new ArrayList<String>();
        Solver.forEachSolution(Problem.TWO_N_QUEENS, Board.open(7), solution -> lines.add(solution.toString()));
        assertThat(lines).hasSize(496).doesNotHaveDuplicates().isSorted().startsWith("1 3 5 7 2 4 6 | 2 4 6 1 3 5 7");
        lines.clear();
        Solver.forEachSolution(
                Problem.TWO_N_QUEENS, Board.open(16), solution -> lines.add(solution.toString()) && lines.size() < 3);
        assertThat(lines).hasSize(3);
    }

    private static long allPairs(Board board) {
        var all = Solver.placements(board);
        return all.parallelStream()
                .mapToLong(black -> all.stream()
                        .filter(white -> !black.sharesCellWith(white))
                        .count())
                .sum();
    }

    @Property(seed = "3", tries = 100)
    void isEvenSymmetricAndNeverGrowsWhenACellIsBlocked(
            @ForAll @IntRange(min = 4, max = 10) int size, @ForAll long seed, @ForAll @IntRange(max = 99) int cell) {
        var board = random(size, seed, 8);
        long count = Solver.count(Problem.TWO_N_QUEENS, board);
        assertThat(count).isEven();
        for (var symmetry : Symmetry.values()) {
            assertThat(Solver.count(Problem.TWO_N_QUEENS, board.transform(symmetry)))
                    .isEqualTo(count);
        }
        assertThat(Solver.count(Problem.TWO_N_QUEENS, board.with(new Cell(cell / 10 % size, cell % size), false)))
                .isLessThanOrEqualTo(count);
    }
}
