package queens.checker.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.checker.cache.Cache;
import queens.testing.Needs;

class WallClockTest {
    @TempDir
    Path dir;

    private Execution sleep(RunnerPool runners, String seconds) throws IOException {
        var limits = new RunLimits(Duration.ofMillis(200), Duration.ofSeconds(20), 64 << 20, 100, 10, 0);
        return runners.run(
                new Job(
                        List.of(Needs.program("sleep").toString(), seconds),
                        dir,
                        Job.Mode.PROGRAM,
                        Map.of(),
                        Access.system(),
                        limits),
                new byte[0]);
    }

    @Test
    void withNoSamplesTheWallClockStopsASlowProgramAndTheReportSaysSo() throws IOException {
        try (var cache = new Cache(Optional.of(dir));
                var runners = new RunnerPool(cache, false, process -> Optional.empty())) {
            assertThat(sleep(runners, "10").stop()).isEqualTo(Execution.Stop.CPU);
            assertThat(runners.description().toString()).contains("wall clock");
        }
    }

    @Test
    void aSampleOfNoTimeIsStillASample() throws IOException {
        try (var cache = new Cache(Optional.of(dir));
                var runners = new RunnerPool(cache, false, process -> Optional.of(Duration.ZERO))) {
            assertThat(sleep(runners, "0.5").succeeded()).isTrue();
            assertThat(runners.description().toString()).doesNotContain("wall clock");
        }
    }
}
