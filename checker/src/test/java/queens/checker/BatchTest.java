package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.checker.compare.Comparison;
import queens.suite.Limits;
import queens.testing.Needs;

class BatchTest {
    @TempDir
    Path dir;

    private static List<List<Verdict>> verdicts(int jobs, boolean failFast) throws IOException {
        var programs = List.of(
                Judging.c("echo.c", "int n; scanf(\"%d\", &n); printf(\"%d\", n);"),
                Judging.c(
                        "mixed.c",
                        "int n; scanf(\"%d\", &n); if (n == 9) abort(); printf(\"%d\", n % 5 == 3 ? 0 : n);"),
                Submission.ofText("broken.c", "int main( {"));
        var tests = IntStream.range(0, 24)
                .mapToObj(i -> Judging.test("" + i, "" + i))
                .toList();
        try (var judge = Judge.open(Judging.settings().withJobs(jobs))) {
            return judge.judgeAll(programs, tests, Judging.LIMITS, Comparison.TOKENS, failFast, done -> {}).stream()
                    .map(judgement -> judgement.results().stream()
                            .map(TestResult::verdict)
                            .toList())
                    .toList();
        }
    }

    @Test
    void parallelVerdictsAreTheSerialOnes() throws IOException {
        assertThat(verdicts(6, false)).isEqualTo(verdicts(1, false));
        assertThat(verdicts(6, true))
                .isEqualTo(verdicts(1, true))
                .element(1)
                .isEqualTo(List.of(Verdict.AC, Verdict.AC, Verdict.AC, Verdict.WA));
    }

    /** A marker file stands in for a busy neighbour: the program is slow only the first time. That needs no sandbox. */
    @Test
    void aBorderlineTimeOutIsRunAgainAlone() throws IOException {
        Needs.linux();
        var program = Judging.c(
                "once.c",
                "char p[999]; scanf(\"%998[^\\n]\", p); if (access(p, 0)) { fopen(p, \"w\"); while (clock() < CLOCKS_PER_SEC * 0.6) {} } puts(\"ok\");");
        try (var judge = Judging.unconfined()) {
            var limits = new Limits(Duration.ofMillis(450), 64);
            var built = Judging.built(judge, program);
            assertThat(judge.run(built, Judging.test(dir.resolve("a").toString(), "ok"), limits, Comparison.TOKENS)
                            .verdict())
                    .isEqualTo(Verdict.TLE);
            assertThat(judge.testRunner()
                            .run(
                                    built.launch(),
                                    Judging.test(dir.resolve("b").toString(), "ok"),
                                    limits,
                                    Comparison.TOKENS,
                                    true)
                            .verdict())
                    .isEqualTo(Verdict.AC);
        }
    }
}
