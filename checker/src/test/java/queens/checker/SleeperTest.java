package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.testing.Needs;

/** Programs that sleep. One that prints the time shows when it was started, and whether it was run again. */
class SleeperTest {
    private static final Limits BRIEF = new Limits(Duration.ofMillis(100), 128);
    private static final String NOW =
            "struct timespec t; clock_gettime(CLOCK_MONOTONIC, &t); printf(\"%ld\", t.tv_sec * 1000 + t.tv_nsec / 1000000); fflush(stdout);";

    private static List<TestCase> tests(String... inputs) {
        return IntStream.range(0, inputs.length)
                .mapToObj(i -> new TestCase("" + i, false, Content.of(inputs[i] + " " + i), Content.of("ok")))
                .toList();
    }

    private static List<TestResult> judge(Judge judge, String code, Limits limits, String... inputs)
            throws IOException {
        return judge.judge(Judging.c("a.c", code), tests(inputs), limits).results();
    }

    private static JudgeSettings confined() {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        return JudgeSettings.defaults();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theThirdTimeoutIsTheLastTestWhateverTheNumberOfWorkers(int jobs) throws IOException {
        try (var judge = Judge.open(Judging.settings().withJobs(jobs))) {
            var results = judge(
                    judge.stoppingAfterTimeouts(3),
                    "int n; scanf(\"%d\", &n); if (n == 1) sleep(600); for (volatile int i = n; i == 2;); puts(n ? \"no\" : \"ok\");",
                    BRIEF,
                    "0",
                    "2",
                    "3",
                    "1",
                    "0",
                    "2",
                    "0",
                    "1",
                    "2");
            assertThat(results)
                    .extracting(TestResult::verdict)
                    .containsExactly(Verdict.AC, Verdict.TLE, Verdict.WA, Verdict.TLE, Verdict.AC, Verdict.TLE);
        }
    }

    /** The programs never end, so this shows that more of them are alive together than there are cores for. */
    @Test
    void aSleepingProgramHoldsNoCore() throws Exception {
        var judge = Judge.open(confined().withJobs(2));
        var mark = "nap" + ProcessHandle.current().pid();
        var code = "#include <sys/prctl.h>\n@prctl(PR_SET_NAME, \"" + mark + "\"); sleep(600);";
        var judging = new FutureTask<>(() -> judge(judge, code, Judging.LIMITS, "a", "b", "c", "d", "e"));
        try (judge) {
            new Thread(judging).start();
            while (!judging.isDone()
                    && ProcessHandle.current()
                                    .descendants()
                                    .filter(process -> isNamed(process, mark))
                                    .count()
                            < 5) {
                Thread.sleep(20);
            }
            assertThat(judging).isNotDone();
        }
        assertThatThrownBy(judging::get).hasCauseInstanceOf(InterruptedIOException.class);
    }

    private static boolean isNamed(ProcessHandle process, String name) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/comm"))
                    .strip()
                    .equals(name);
        } catch (IOException ended) {
            return false;
        }
    }

    @Test
    void aSleeperIsRemembered(@TempDir Path cache) throws IOException {
        var runs = new ArrayList<List<TestResult>>();
        for (int i = 0; i < 2; i++) {
            try (var judge =
                    Judge.open(confined().withCache(cache).withJobs(2).withMemory(JudgeSettings.Memory.REUSE))) {
                runs.add(judge(judge, NOW + "sleep(600);", BRIEF, "a", "b", "c"));
            }
        }
        assertThat(runs.get(0)).extracting(TestResult::stall).containsOnly(Stall.ASLEEP);
        assertThat(runs.get(1)).isEqualTo(runs.get(0));
    }

    @Test
    void aBriefRerunThatSleepsIsStoppedAndRemembered(@TempDir Path cache) throws IOException {
        try (var judge = Judge.open(confined().withCache(cache).withMemory(JudgeSettings.Memory.REUSE))) {
            var program = Judging.built(judge, Judging.c("a.c", NOW + "sleep(30);"));
            var first = judge.rerunBriefly(program, new byte[0], Judging.LIMITS, Duration.ofMillis(100), 100);
            assertThat(first.stopped()).isPresent();
            assertThat(judge.rerunBriefly(program, new byte[0], Judging.LIMITS, Duration.ofMillis(100), 100)
                            .output())
                    .isNotEmpty()
                    .isEqualTo(first.output());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "while (clock() < 200000);",
                "volatile char *p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 999) p[i] = 1; usleep(90000);"
            })
    void aProgramThatWakesUpIsJudgedAsAnyOther(String work) throws IOException {
        try (var judge = Judge.open(confined().withJobs(2))) {
            assertThat(judge(judge, "usleep(200000); " + work + " puts(\"ok\");", Judging.LIMITS, "a", "b", "c"))
                    .extracting(TestResult::verdict)
                    .containsExactly(Verdict.AC, Verdict.AC, Verdict.AC);
        }
    }

    /** A stopped process gets no CPU time though it has not chosen to sleep, like one on a busy machine. */
    @Test
    void aProgramThatIsKeptFromRunningIsNoSleeper() throws IOException {
        try (var judge = Judge.open(confined())) {
            var result = Judging.run(judge, Judging.c("a.c", "#include <signal.h>\n@raise(SIGSTOP);"), BRIEF);
            assertThat(result.why()).extracting("key").isEqualTo("ruling.wall");
            assertThat(result.stall()).isEqualTo(Stall.UNKNOWN);
        }
    }
}
