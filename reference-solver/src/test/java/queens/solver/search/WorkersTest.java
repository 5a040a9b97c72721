package queens.solver.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkersTest {
    @ParameterizedTest
    @CsvSource({"1,100,4950", "4,100,4950", "4,2,1", "4,0,0"})
    void everyTaskRunsOnce(int threads, int tasks, long sum) {
        assertThat(Workers.sum(threads, tasks, () -> task -> task)).isEqualTo(sum);
    }

    @Test
    void aFailureOnAnotherThreadReachesTheCaller() {
        var caller = Thread.currentThread();
        var failure = new OutOfMemoryError();
        assertThatThrownBy(() -> Workers.sum(2, 10, () -> {
                    if (!Thread.currentThread().equals(caller)) {
                        throw failure;
                    }
                    return task -> 1;
                }))
                .isSameAs(failure);
    }
}
