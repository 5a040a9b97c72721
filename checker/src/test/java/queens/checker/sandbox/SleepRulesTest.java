package queens.checker.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SleepRulesTest {
    @Test
    void sleepersAreBoundedByNumberAndByMemory() {
        var sleepers = new Sleepers(2, 100);
        assertThat(List.of(sleepers.admit(60), sleepers.admit(41), sleepers.admit(1), sleepers.admit(1)))
                .containsExactly(true, false, true, false);
        sleepers.leave(60);
        assertThat(sleepers.admit(99)).isTrue();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"asleep,10,99999,5000", "starved,10,900,0", "the judge is starved too,500,99999,0"})
    void onlyAWholeSecondWithNoCpuTimeIsSleep(String name, int samplePeriod, int tickPeriod, int asleep) {
        var stillness = new Stillness();
        for (int now = samplePeriod; now <= 5000; now += samplePeriod) {
            stillness.sample(Duration.ofMillis(now), Duration.ofMillis(now / tickPeriod));
        }
        assertThat(stillness.asleep()).isEqualTo(Duration.ofMillis(asleep));
    }
}
