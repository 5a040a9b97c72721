package queens.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import queens.board.Problem;
import queens.solver.Solver;

class FamilyTest {
    @Property(seed = "4", tries = 40)
    void familiesKeepTheirPromises(@ForAll @IntRange(min = 7, max = 11) int size, @ForAll long seed)
            throws IOException {
        assertThat(Solver.placements(Family.ONE_PLACEMENT.board(size, seed).orElseThrow()))
                .hasSize(1);
        assertThat(Solver.count(
                        Problem.TWO_N_QUEENS, Family.ONE_PAIR.board(size, seed).orElseThrow()))
                .isEqualTo(2);
        var overlapping = Family.OVERLAPPING_ONLY.board(size, seed).orElseThrow();
        assertThat(Solver.placements(overlapping)).hasSizeGreaterThan(1);
        assertThat(Solver.count(Problem.TWO_N_QUEENS, overlapping)).isZero();
        var nearMiss = Family.NEAR_MISS.board(size, seed).orElseThrow();
        long count = Solver.count(Problem.TWO_N_QUEENS, nearMiss);
        assertThat(count).isPositive();
        assertThat(size * size - nearMiss.blockedCount()).isLessThan(3 * size);
        assertThat(nearMiss.blockedCells())
                .anyMatch(cell -> Solver.count(Problem.TWO_N_QUEENS, nearMiss.with(cell, true)) > count);
        var planted = Family.PLANTED.board(size, seed, 0.6).orElseThrow();
        assertThat(planted.blockedCount()).isEqualTo(Math.round(0.6 * size * size));
        assertThat(Solver.count(Problem.TWO_N_QUEENS, planted)).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "OPEN,0",
        "ALL_BLOCKED,36",
        "SINGLE_CELL,1",
        "BLOCKED_ROW,6",
        "BLOCKED_COLUMN,6",
        "BLOCKED_DIAGONAL,6",
        "CORNERS,4",
        "BORDER,20",
        "CHECKERBOARD,18"
    })
    void edgeFamilies(Family family, int blocked) {
        assertThat(family.board(6, 1).orElseThrow().blockedCount()).isEqualTo(blocked);
    }

    @Test
    void whatCannotExistIsNotFaked() {
        assertThat(Family.PLANTED.board(3, 1)).isEmpty();
        assertThat(Family.OVERLAPPING_ONLY.board(6, 1)).isEmpty();
        assertThatThrownBy(() -> Family.PLANTED.board(4, 1, 0.9)).hasMessageContaining("at most 8 of 16");
    }

    @ParameterizedTest
    @EnumSource(Family.class)
    void everyFamilyReachesTheLargestSizes(Family family) {
        for (int size = 17; size <= Problem.N_QUEENS.sizeLimit(); size++) {
            assertThat(family.board(size, 1).orElseThrow().size()).isEqualTo(size);
        }
    }
}
