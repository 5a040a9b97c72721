package queens.workbench.grade.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LatePolicyTest {
    private static final LatePolicy POLICY = new LatePolicy(
            Optional.of(Deadline.parse("2026-10-12 23:59")),
            Duration.ofMinutes(10),
            BigDecimal.ZERO,
            BigDecimal.valueOf(15));

    @ParameterizedTest
    @CsvSource({
        "2026-10-12T23:59:30,,false,0,false",
        "2026-10-13T00:09:59,,true,0,false",
        "2026-10-13T00:10:00,,false,15,false",
        "2026-10-13T23:59:59,,false,15,false",
        "2026-10-14T00:00:00,,false,30,false",
        "2026-10-21T12:00:00,,false,100,false",
        "2026-10-21T12:00:00,2026-10-21,true,0,false",
        "2026-10-22T12:00:00,2026-10-21,true,15,false",
        ",,true,15,true",
        ",2026-10-21,true,0,true",
        ",,false,0,true"
    })
    void eachDayBegunCostsAndAMissingTimeIsAGuess(
            LocalDateTime handedIn, String extension, boolean marked, int penalty, boolean guess) {
        var lateness = POLICY.of(
                Optional.ofNullable(handedIn),
                marked,
                Optional.ofNullable(extension).map(Deadline::parse),
                true);
        assertThat(lateness.penalty().intValueExact()).isEqualTo(penalty);
        assertThat(lateness.isGuess()).isEqualTo(guess);
    }

    @Test
    void aPlatformsMarkIsEnoughForOnePenalty() {
        var once = new LatePolicy(Optional.empty(), Duration.ZERO, BigDecimal.TEN, BigDecimal.ZERO);
        assertThat(once.of(Optional.empty(), true, Optional.empty(), false))
                .isEqualTo(new LatePolicy.Lateness(true, 0, BigDecimal.TEN, false));
        assertThat(POLICY.of(Optional.empty(), false, Optional.empty(), false)).isEqualTo(LatePolicy.Lateness.ON_TIME);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-10-15",
                "2026/10/15 23:59",
                "2026年10月15日 23：59",
                "15.10.2026",
                "10/15/2026 11:59 PM",
                "2026-10-15T23:59:00",
                "2026-10-15 24:00"
            })
    void aDeadlineIsReadAsPeopleWriteIt(String text) {
        assertThat(Deadline.parse(text)).isEqualTo("2026-10-15T23:59:59");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10/11/2026",
                "2026-02-30",
                "10-15",
                "26-10-15",
                "Friday",
                "2026-10-15 25:00",
                "2026-10-15T23:59Z"
            })
    void anUnclearDeadlineIsRefused(String text) {
        assertThatThrownBy(() -> Deadline.parse(text)).hasMessageContaining(text);
    }
}
