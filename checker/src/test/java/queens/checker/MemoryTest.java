package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.compare.Comparison;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.message.Messages;
import queens.testing.Needs;

/** A program that prints the time shows whether it was run again. */
class MemoryTest {
    private static final String CLOCK =
            "#include <stdio.h>\n#include <time.h>\nint main(void) { struct timespec t; clock_gettime(CLOCK_REALTIME, &t); printf(\"%ld\", t.tv_nsec); fflush(stdout); MORE return 0; }";
    private static final Limits LIMITS = Judging.LIMITS;
    private static final Limits BRIEF = new Limits(Duration.ofMillis(200), 64);

    @TempDir
    static Path cache;

    private static Judge open(Boolean reuse) throws IOException {
        Needs.linux();
        return Judge.open(JudgeSettings.defaults()
                .withCache(cache)
                .withMemory(
                        reuse == null
                                ? JudgeSettings.Memory.NONE
                                : reuse ? JudgeSettings.Memory.REUSE : JudgeSettings.Memory.RECORD));
    }

    private static TestResult run(Boolean reuse, String more, String input, Limits limits, Comparison comparison)
            throws IOException {
        try (Judge judge = open(reuse)) {
            return judge.judgeAll(
                            List.of(Submission.ofText("a.c", CLOCK.replace("MORE", more))),
                            List.of(new TestCase("1", false, Content.of(input), Content.of("x"))),
                            limits,
                            comparison,
                            false,
                            done -> {})
                    .get(0)
                    .results()
                    .get(0);
        }
    }

    private static TestResult run(Boolean reuse, String more, String input) throws IOException {
        return run(reuse, more, input, LIMITS, Comparison.TOKENS);
    }

    @Test
    void aRunIsReusedUntilSomethingItDependsOnChanges() throws IOException {
        TestResult first = run(true, "", "a");
        assertThat(run(true, "", "a")).isEqualTo(first);
        assertThat(List.of(
                        run(true, ";", "a"),
                        run(true, "", "b"),
                        run(null, "", "a"),
                        run(true, "", "a", new Limits(LIMITS.time(), 65), Comparison.TOKENS)))
                .extracting(TestResult::actual)
                .doesNotContain(first.actual());
        assertThat(run(true, "", "a", LIMITS, (input, answer, output) -> Comparison.Outcome.ACCEPTED)
                        .verdict())
                .isEqualTo(Verdict.AC);
    }

    @Test
    void aRerunReplacesWhatWasRemembered() throws IOException {
        TestResult first = run(true, "", "rerun");
        TestResult second = run(false, "", "rerun");
        assertThat(second.actual()).isNotEqualTo(first.actual());
        assertThat(run(true, "", "rerun")).isEqualTo(second);
    }

    @Test
    void aRunThatEndedInAJudgesErrorIsNotReused() throws IOException {
        TestResult failed = run(
                true, "", "je", LIMITS, (input, answer, output) -> new Comparison.Outcome(Verdict.JE, Messages.NONE));
        assertThat(run(true, "", "je").actual()).isNotEqualTo(failed.actual());
    }

    @ParameterizedTest
    @CsvSource({"170,false", "215,false", "9000,true"})
    void onlyARunFarFromTheLimitIsReused(int millis, boolean reused) throws IOException {
        String burn = "while (clock() < " + millis + "000L);";
        assertThat(run(true, burn, "a", BRIEF, Comparison.TOKENS)
                        .actual()
                        .equals(run(true, burn, "a", BRIEF, Comparison.TOKENS).actual()))
                .isEqualTo(reused);
    }

    @Test
    void aDamagedRecordIsRunAgain() throws IOException {
        TestResult first = run(true, "", "damage");
        try (var files = Files.walk(cache.resolve("results"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byte[] record = Files.readAllBytes(file);
                // One bit of packed data can change and still unpack to the same bytes.
                Arrays.fill(record, record.length / 2, record.length / 2 + 8, (byte) 'x');
                Files.write(file, record);
            }
        }
        assertThat(run(true, "", "damage").actual()).isNotEqualTo(first.actual());
    }

    @Test
    void aCompileErrorIsRememberedAndShownWithEachStudentsOwnName() throws IOException {
        var logs = new ArrayList<String>();
        for (String name : List.of("amy.c", "bob.c", "cat.c")) {
            try (Judge judge = open(!name.equals("cat.c"))) {
                // The linker names a temporary file, which differs on each run.
                logs.add(judge.build(Submission.ofText(name, "int f(void); int main(void) { return f(); }"))
                        .build()
                        .log());
            }
        }
        assertThat(logs.get(1)).isEqualTo(logs.get(0).replace("amy.c", "bob.c")).contains("bob.c");
        assertThat(logs.get(2)).isNotEqualTo(logs.get(0).replace("amy.c", "cat.c"));
    }
}
