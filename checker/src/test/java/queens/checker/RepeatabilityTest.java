package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.testing.Needs;

class RepeatabilityTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void addressesAndHashesAreTheSameOnEveryRun(boolean confined) throws Exception {
        Needs.program("python3");
        Needs.that(
                new ProcessBuilder(Needs.program("setarch").toString(), "-R", "true")
                                .start()
                                .waitFor()
                        == 0,
                "a system that can fix addresses");
        try (var judge = confined ? Judging.confined() : Judging.unconfined()) {
            assertThat(Doctor.repeatability(judge))
                    .extracting(Doctor.Finding::works)
                    .containsExactly(true, confined, true);
        }
    }

    @Test
    void uninitialisedMemoryReadsTheSameOnEveryRun() throws IOException {
        var program = Judging.c("junk.c", """
__attribute__((noinline)) long junk(void) { volatile long a[512]; long s = 0; for (int i = 0; i < 64; i++) s = 31 * s + a[511 - i]; return s; }
@ int n; scanf("%d", &n); printf("%ld", junk());
""");
        try (var judge = Judging.confined()) {
            var results = judge.judge(program, Collections.nCopies(10, Judging.test("4", "")), Judging.LIMITS)
                    .results();
            assertThat(results.stream().map(TestResult::actual).distinct())
                    .singleElement()
                    .matches(output -> output.tokens() == 1);
        }
    }

    @Test
    void theDoctorNoticesRandomHashes(@TempDir Path dir) throws IOException {
        Needs.program("python3");
        var random = Languages.load(Files.writeString(dir.resolve("l"), "python.environment=PYTHONHASHSEED=random"));
        try (var judge = Judge.open(Judging.settings().withLanguages(random))) {
            assertThat(Doctor.repeatability(judge).get(2).works()).isFalse();
        }
    }
}
