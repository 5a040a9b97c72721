package queens.workbench.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private Duration spent = Duration.ofSeconds(1000);
    private Duration now = Duration.ofSeconds(-7);
    private final Budget budget = new Budget(Duration.ofSeconds(10), () -> spent, () -> now.toNanos());

    @Test
    void aBusyMachineUsesNoMoreOfItThanAnIdleOne() {
        spent = spent.plusSeconds(5);
        now = now.plusSeconds(49);

        assertThat(budget.share()).isEqualTo(0.5);
        assertThat(budget.reached()).isEmpty();
    }

    @Test
    void itEndsWithItsCpuTime() {
        spent = spent.plusSeconds(10);

        assertThat(budget.reached()).contains(Budget.Limit.CPU);
    }

    @Test
    void theClockEndsASearchThatHardlyRuns() {
        now = now.plusSeconds(50);

        assertThat(budget.reached()).contains(Budget.Limit.CLOCK);
    }
}
