package queens.cli.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import queens.support.Message;
import queens.workbench.fix.Budget;
import queens.workbench.fix.FixSearch;

class HackViewTest {
    private static Message why(Optional<Budget.Limit> limit) {
        return HackView.whyNoFix(new FixSearch.Result(
                List.of(),
                false,
                40,
                limit.isPresent() ? 93 : 40,
                30,
                49,
                limit.map(reached -> new FixSearch.CutShort(reached, Duration.ofSeconds(90), Duration.ofSeconds(450))),
                false));
    }

    @Test
    void onlyASearchThatReachedItsEndSpeaksOfSeveralLines() {
        assertThat(why(Optional.empty()).toString()).contains("several lines");
        assertThat(why(Optional.of(Budget.Limit.CPU)).toString())
                .contains("90 s of CPU", "40 of 93", "--time 360")
                .doesNotContain("several lines");
        assertThat(why(Optional.of(Budget.Limit.CLOCK)).toString())
                .contains("450 s on the clock", "40 of 93", "--time 360")
                .doesNotContain("several lines");
    }
}
