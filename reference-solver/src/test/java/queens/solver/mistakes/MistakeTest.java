package queens.solver.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import queens.board.Board;
import queens.board.Problem;
import queens.solver.Solver;

class MistakeTest {
    private static final List<Board> BOARDS = IntStream.range(0, 160)
            .mapToObj(i -> {
                var random = new Random(i * 7919L);
                int size = i < 8 ? i + 1 : 5 + i % 4;
                int percent = i < 8 ? 0 : i % 30;
                return Board.of(size, (r, c) -> random.nextInt(100) >= percent);
            })
            .toList();

    @Test
    void theEnginesAreRightWhenTheyHaveNoFlaw() {
        for (var board : BOARDS) {
            long right = Solver.count(Problem.TWO_N_QUEENS, board);
            assertThat(Pairing.RIGHT.count(board, new StepBudget())).isEqualTo(right);
            assertThat(MarkingSearch.model(MarkingSearch::new).count(board, new StepBudget()))
                    .isEqualTo(right);
        }
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void noTwoBehaveAlikeAndNoneIsRight(Problem problem) {
        var tight = Board.of(4, (r, c) -> (r == 0 || r == 3) != (c == 0 || c == 3));
        int[] queens = {0, 4, 7, 5, 2, 6, 1, 3};
        var crowded = Board.of(8, (r, c) -> r < 7 && (c == queens[r] || c == 7 - queens[r]));
        var boards = problem == Problem.N_QUEENS
                ? BOARDS.subList(0, 8)
                : Stream.concat(
                                BOARDS.stream(),
                                Stream.of(
                                        tight,
                                        crowded,
                                        Board.of(5, (r, c) -> r > 0),
                                        Board.of(5, (r, c) -> false),
                                        Board.of(8, (r, c) -> r < 3)))
                        .toList();
        var seen = new HashMap<List<OptionalLong>, String>();
        seen.put(
                boards.stream()
                        .map(board -> OptionalLong.of(Solver.count(problem, board)))
                        .toList(),
                "the right answer");
        for (var mistake : Mistake.catalogue(problem)) {
            assertThat(seen.put(boards.parallelStream().map(mistake::answer).toList(), mistake.name()))
                    .as(mistake + " behaves like")
                    .isNull();
        }
        assertThat(seen.values()).doesNotHaveDuplicates().hasSizeGreaterThan(problem == Problem.N_QUEENS ? 5 : 30);
    }

    @Test
    void anAnswerIsUnknownPastTheBudgetOrTheSize() {
        var noDiagonals = Mistake.catalogue(Problem.TWO_N_QUEENS).stream()
                .filter(mistake -> mistake.name().equals("no-diagonals"))
                .findAny()
                .orElseThrow();
        assertThat(noDiagonals.answer(Board.open(4))).hasValue(24 * 9);
        assertThat(noDiagonals.answer(Board.open(8))).isEmpty();
        assertThat(Mistake.catalogue(Problem.TWO_N_QUEENS).get(0).answer(Board.open(9)))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void everyMistakeIsDescribedInBothLanguages(Problem problem) {
        assertThat(Mistake.catalogue(problem)).allSatisfy(mistake -> {
            assertThat(mistake.description().toString()).matches("[a-z][ -~]+");
            assertThat(mistake.description().in(Locale.CHINESE)).containsPattern("\\p{IsHan}");
        });
    }
}
