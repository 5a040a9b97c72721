package queens.workbench.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeAdviceTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "at least a second, 3, , false, 1",
        "twice the accepted time rounded up, 1100, , false, 3",
        "a too-slow example that was stopped, 400, 1000, true, 1",
        "tenths to stop a too-slow example, 120, 600, false, 0.3",
        "no room between them, 400, 900, false, "
    })
    void suggests(String name, long accepted, Long tooSlow, boolean stopped, String seconds) {
        var advice = TimeAdvice.of(
                new TimeAdvice.Timing("a", Duration.ofMillis(accepted), false),
                Optional.ofNullable(tooSlow)
                        .map(millis -> new TimeAdvice.Timing("b", Duration.ofMillis(millis), stopped)));
        assertThat(advice.seconds()).isEqualTo(Optional.ofNullable(seconds));
    }
}
