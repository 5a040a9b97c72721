package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.cache.Cache;
import queens.checker.sandbox.Access;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.Job;
import queens.checker.sandbox.Launcher;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.SandboxRunner;
import queens.suite.Limits;
import queens.testing.Needs;

/** Nothing that a program does, and no fault of the launcher's own, holds the judge up. */
class LauncherTest {
    @TempDir
    Path dir;

    /** Takes back what it wrote, so that the launcher finds a pipe empty that poll had called readable. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aProgramThatEmptiesItsOwnPipeIsStoppedAtItsLimit(int pipe) throws IOException {
        var program = Judging.c("drain.c", """
#include <fcntl.h>
#include <sys/ioctl.h>
@ int back = open("/proc/self/fd/%1$d", O_RDONLY | O_NONBLOCK), unread = 0; char c;
while (!unread && clock() < CLOCKS_PER_SEC / 4) {
  for (int i = 0; i < 500; i++) { write(%1$d, " ", 1); for (volatile int k = rand() %% 3000; k; k--); read(back, &c, 1); }
  write(3 - %1$d, " ", 1); usleep(20000); ioctl(3 - %1$d, FIONREAD, &unread);
}
volatile char *block = malloc(400 << 20);
for (int i = 0; i < 400 << 20; i += 4096) block[i] = 1;
while (clock() < 10 * CLOCKS_PER_SEC);
""".formatted(pipe));
        try (var judge = Judging.confined()) {
            var result = Judging.run(judge, program, new Limits(Duration.ofSeconds(60), 32));
            assertThat(result.verdict()).isEqualTo(Verdict.MLE);
            assertThat(result.cpu()).as("stopped before its own end").isLessThan(Duration.ofSeconds(9));
        }
    }

    /** The write faults while it holds the pipe's lock, and waits behind the thread that is filling the memory. */
    @Test
    void aProgramThatHoldsItsPipesLockIsStoppedAtItsLimit() throws IOException {
        var program = Judging.c("lock.c", """
#include <pthread.h>
#include <sys/mman.h>
char *big, *small; volatile int go;
void *fill(void *unused) { go = 1; if (madvise(big, 450 << 20, 23)) memset(big, 1, 450 << 20); return unused; }
void *queue(void *unused) { while (!go); usleep(500); mprotect(small + 8192, 4096, PROT_READ); return unused; }
@ big = mmap(0, 450 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
small = mmap(0, 3 * 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); small[0] = 1;
pthread_t t; pthread_create(&t, 0, queue, 0); pthread_create(&t, 0, fill, 0);
while (!go); usleep(1500); write(2, small, 8192); pthread_join(t, 0);
""");
        try (var judge = Judging.confined()) {
            // A launcher that waits for the lock sees all 450 MiB every time. One that was only kept from a core does
            // not.
            long filledKib = 450L << 10;
            long peakKib = filledKib;
            for (int tries = 0; tries < 5 && peakKib >= filledKib; tries++) {
                peakKib = Judging.run(judge, program, new Limits(Duration.ofSeconds(60), 32))
                        .memoryKib()
                        .orElseThrow();
            }
            assertThat(peakKib).isGreaterThanOrEqualTo(32L << 10).isLessThan(filledKib);
        }
    }

    @Test
    void socketsHoldNoMoreThanTheStatedBound() throws IOException {
        var program = Judging.c("park.c", """
#include <pthread.h>
#include <sys/socket.h>
long held; char block[65536];
void *fill(void *unused) {
  syscall(436, 1000, 1000, 2);
  for (int pair[2]; !socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair);)
    for (int end = 0; end < 2; end++)
      for (long n; (n = write(pair[end], block, sizeof block)) > 0;) held += n;
  return unused;
}
@ for (int i = 0; i < 8; i++) { pthread_t t; pthread_create(&t, 0, fill, 0); pthread_join(t, 0); }
printf("%ld", held >> 20);
""");
        try (var judge = Judging.confined()) {
            assertThat(Integer.parseInt(
                            Judging.run(judge, program, Judging.LIMITS).actual().start()))
                    .isBetween(1, 16);
        }
    }

    /** A processor without SVE answers EINVAL, and the filter's own refusal is EPERM. */
    @Test
    void theVectorLengthAndTheLimitsMayBeRead() throws IOException {
        var program = Judging.c("ask.c", """
#include <errno.h>
#include <sys/prctl.h>
#include <sys/resource.h>
@ struct rlimit limit;
assert(prctl(51, 0, 0, 0, 0) >= 0 || errno == EINVAL);
assert(prctl(PR_GET_DUMPABLE) < 0 && errno == EPERM);
assert(!getrlimit(RLIMIT_CORE, &limit) && !getrlimit(RLIMIT_STACK, &limit) && !setrlimit(RLIMIT_STACK, &limit));
puts("ok");
""");
        try (var judge = Judging.confined()) {
            assertThat(Judging.run(judge, program, Judging.LIMITS).verdict()).isEqualTo(Verdict.AC);
        }
    }

    @Test
    void aStuckLauncherIsKilledWithItsProgram() throws Exception {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        try (var cache = new Cache(JudgeSettings.defaults().cache);
                var runner = new SandboxRunner(Launcher.executable(cache), Duration.ofSeconds(2))) {
            var job = new Job(
                    List.of("/bin/sleep", "60"), dir, Job.Mode.PROGRAM, Map.of(), Access.system(), RunLimits.COMPILER);
            var victim = signalLauncherOf("/sleep", "STOP");
            var run = runner.run(job, new byte[0]);
            assertThat(run.stop()).isEqualTo(Execution.Stop.NOT_STARTED);
            assertThat(run.fault().toString()).contains("stopped answering");
            assertThat(runner.isUsable()).isFalse();
            assertThat(victim.get().info().command()).isEmpty();
        }
    }

    @Test
    void aLostLauncherCostsOneTest() throws Exception {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        try (var judge = Judge.open(JudgeSettings.defaults().withJobs(1))) {
            var program = Judging.c("nap.c", "int n; scanf(\"%d\", &n); sleep(n); puts(\"ok\");");
            Judging.built(judge, program);
            var victim = signalLauncherOf("/program", "KILL");
            var judgement =
                    judge.judge(program, List.of(Judging.test("60", "ok"), Judging.test("0", "ok")), Judging.LIMITS);
            victim.get();
            assertThat(judgement.results()).extracting(TestResult::verdict).containsExactly(Verdict.JE, Verdict.AC);
        }
    }

    /** Waits for a program of ours to start, signals its parent, and gives the program. */
    private static Future<ProcessHandle> signalLauncherOf(String command, String signal) {
        var task = new FutureTask<>(() -> {
            for (int i = 0; i < 1000; i++) {
                var program = ProcessHandle.current()
                        .children()
                        .flatMap(ProcessHandle::children)
                        .filter(process -> process.info().command().orElse("").endsWith(command))
                        .findAny();
                if (program.isPresent()) {
                    new ProcessBuilder(
                                    "sh",
                                    "-c",
                                    "kill -" + signal + " "
                                            + program.get()
                                                    .parent()
                                                    .orElseThrow()
                                                    .pid())
                            .start()
                            .waitFor();
                    return program.get();
                }
                Thread.sleep(20);
            }
            throw new AssertionError(command + " never started");
        });
        new Thread(task).start();
        return task;
    }
}
