package queens.workbench.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.lab.LatePolicy;

class MarkTest {
    @ParameterizedTest
    @CsvSource({
        "untouched,,80,80,0,,0",
        "late,,80,80,10,72,1",
        "forgiven,,40,80,0,40,1",
        "forgiven and late,,40,80,10,36,2",
        "set by the teacher,55,40,80,10,55,0",
        "the judge failed,,,,10,,0"
    })
    void penalties(
            String what,
            BigDecimal set,
            BigDecimal earned,
            BigDecimal full,
            BigDecimal late,
            Double adjusted,
            int penalties) {
        var mark = Mark.of(
                Optional.ofNullable(set),
                Optional.ofNullable(earned),
                Optional.ofNullable(full),
                Optional.of(BigDecimal.valueOf(50)),
                new LatePolicy.Lateness(late.signum() > 0, 0, late, false));
        assertThat(mark.adjusted().map(BigDecimal::doubleValue)).as(what).isEqualTo(Optional.ofNullable(adjusted));
        assertThat(mark.penalties()).hasSize(penalties);
    }

    @Test
    void aPenaltyMustBeAPercentage() {
        assertThatThrownBy(() -> GradeOptions.defaults().withLatePenalty(BigDecimal.valueOf(101)))
                .hasMessageContaining("0 to 100");
        assertThatThrownBy(() -> CheckOptions.defaults().withLeniency(BigDecimal.valueOf(-1)))
                .hasMessageContaining("0 to 100");
    }
}
