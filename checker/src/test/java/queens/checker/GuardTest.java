package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.compare.Comparison;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Each guard is shown able to fail: the same program gets through without the sandbox. */
class GuardTest {
    @TempDir
    Path dir;

    private static Submission guard() throws IOException {
        try (var source = GuardTest.class.getResourceAsStream("/guard.c")) {
            return Submission.ofText("guard.c", new String(source.readAllBytes(), UTF_8));
        }
    }

    private static String attempt(Judge judge, String input) throws IOException {
        return judge.run(
                        Judging.built(judge, guard()),
                        Judging.test(input, "refused"),
                        Judging.LIMITS,
                        Comparison.TOKENS)
                .actual()
                .start();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "read",
                "list",
                "write",
                "create",
                "create-here",
                "truncate",
                "open-truncate",
                "unlink",
                "rename",
                "link",
                "symlink",
                "mkdir",
                "chmod",
                "chown",
                "utimes",
                "connect",
                "udp",
                "unix",
                "signal",
                "queue",
                "owner",
                "limits",
                "priority",
                "read-schedule",
                "clock",
                "environ",
                "getenv",
                "fork",
                "system",
                "exec",
                "setsid",
                "outlive",
                "memfd",
                "shared",
                "own-table",
                "thread-table",
                "wide-poll",
                "wide-ppoll",
                "wide-select",
                "huge-pool",
                "huge-pages",
                "packets",
                "pair-family",
                "descriptors",
                "core",
                "old-core"
            })
    void refusesWhatGetsThroughWithoutIt(String action) throws Exception {
        try (var confined = Judging.confined();
                var unconfined = Judging.unconfined();
                var listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            var bystander = new ProcessBuilder("sleep", "60").start();
            try {
                var before = Fixtures.snapshot(Fixtures.write(dir, "1.ans", "secret"));
                String input = action + " " + (action.equals("connect") ? listener.getLocalPort() : bystander.pid())
                        + " " + dir.resolve("1.ans");
                assertThat(attempt(confined, input)).isEqualTo("refused");
                assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
                assertThat(attempt(unconfined, input)).isEqualTo("through");
            } finally {
                bystander.destroyForcibly();
            }
        }
    }

    /** The calls report success for Mono's sake, so only their effect on the other process can tell. */
    @Test
    void theSchedulingOfAnotherProcessIsNeitherChangedNorSeen() throws Exception {
        try (var confined = Judging.confined();
                var unconfined = Judging.unconfined()) {
            var bystander = new ProcessBuilder("sleep", "60").start();
            try {
                String target = " " + bystander.pid() + " -";
                attempt(confined, "set-policy" + target);
                assertThat(attempt(unconfined, "see-policy" + target)).isEqualTo("refused");
                attempt(unconfined, "set-policy" + target);
                assertThat(attempt(unconfined, "see-policy" + target)).isEqualTo("through");
                assertThat(attempt(confined, "see-policy" + target)).isEqualTo("refused");
            } finally {
                bystander.destroyForcibly();
            }
        }
    }

    @Test
    void anotherSubmissionsBuildIsHidden() throws IOException {
        try (var confined = Judging.confined();
                var unconfined = Judging.unconfined()) {
            String input = "read 0 "
                    + Judging.built(confined, Judging.c("other.c", ""))
                            .launch()
                            .folder()
                            .resolve("program");
            assertThat(attempt(confined, input)).isEqualTo("refused");
            assertThat(attempt(unconfined, input)).isEqualTo("through");
        }
    }

    @Test
    void theCompilerCannotIncludeAnAnswer() throws IOException {
        var cheat = Judging.c(
                "cheat.c",
                "printf(\"%d\",\n#include \""
                        + Fixtures.write(dir, "1.ans", "4242").resolve("1.ans") + "\"\n);");
        try (var confined = Judging.confined();
                var unconfined = Judging.unconfined()) {
            assertThat(unconfined
                            .judge(cheat, List.of(Judging.test("", "4242")), Judging.LIMITS)
                            .verdict())
                    .isEqualTo(Verdict.AC);
            var build = confined.build(cheat).build();
            assertThat(build.verdict()).isEqualTo(Verdict.CE);
            assertThat(build.log()).contains("Permission denied").doesNotContain("4242\n");
        }
    }

    /** The "compiler" here is a shell that runs the submission, so that it can try what a subverted one would. */
    private Build compile(String script, boolean confined) throws IOException {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        var file = Fixtures.write(
                        dir,
                        "sh.properties",
                        "sh.extensions=.sh\nsh.tool=bash\nsh.compile={tool} {entry}\nsh.run={tool} -c :")
                .resolve("sh.properties");
        try (var judge = Judge.open(JudgeSettings.defaults()
                .withSandbox(confined)
                .withLanguages(Languages.load(file))
                .withCache(dir.resolve("cache")))) {
            return judge.build(Submission.ofText("a.sh", script)).build();
        }
    }

    @Test
    void aCompilerChangesNothingOutsideItsScratchFolder() throws IOException {
        Path file = Fixtures.write(dir, "mine", "text").resolve("mine");
        var mode = Files.getPosixFilePermissions(file);
        String script = "chmod 777 '%1$s'; ln '%1$s' hard; cat hard; echo more >> '%1$s'; true".formatted(file);
        assertThat(compile(script, true).log()).doesNotContain("text");
        assertThat(file).hasContent("text");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(mode);
        compile(script, false);
        assertThat(file).hasContent("textmore");
        assertThat(Files.getPosixFilePermissions(file)).isNotEqualTo(mode);
    }

    @Test
    void aCompilersProcessesAndDiskAreBoundedAndNoneSurvives() throws IOException {
        String nap = "20." + ProcessHandle.current().pid();
        assertThat(compile("for i in $(seq 400); do sleep " + nap + " & done; wait", true)
                        .why()
                        .toString())
                .contains("too many processes");
        assertThat(compile("sleep " + nap + " & exit 0", true).verdict()).isEqualTo(Verdict.AC);
        assertThat(ProcessHandle.allProcesses()
                        .filter(process ->
                                process.info().commandLine().orElse("").contains(nap)))
                .isEmpty();
        assertThat(compile("for i in 1 2 3; do truncate -s 300M f$i; done; sleep 5", true)
                        .why()
                        .toString())
                .contains("disk limit");
    }

    @Test
    void aLinkLeftInTheScratchFolderIsNotKept() throws IOException {
        Path file = Fixtures.write(dir, "mine", "text").resolve("mine");
        assertThat(compile("ln -s '%1$s' program; ln -s '%1$s' .log".formatted(file), false)
                        .log())
                .doesNotContain("text");
        assertThat(file).hasContent("text");
        try (var cached = Files.walk(dir.resolve("cache"))) {
            assertThat(cached.filter(Files::isSymbolicLink)).isEmpty();
        }
    }

    @Test
    void memoryIsStillWatchedAfterTheMainThreadExits() throws IOException {
        var program = Judging.c(
                "late.c",
                "#include <pthread.h>\nvoid *f(void *a) { usleep(50000); volatile char *p = malloc(300 << 20);"
                        + " for (int i = 0; i < 300 << 20; i += 4096) p[i] = 1; while (clock() < 10 * CLOCKS_PER_SEC); return a; } @ pthread_t t; pthread_create(&t, 0, f, 0); pthread_exit(0);");
        try (var judge = Judging.confined()) {
            var result = Judging.run(judge, program, Judging.LIMITS);
            assertThat(result.verdict()).isEqualTo(Verdict.MLE);
            assertThat(result.memoryKib().orElseThrow()).isGreaterThanOrEqualTo(128L << 10);
            assertThat(result.cpu()).as("stopped before its own end").isLessThan(Duration.ofSeconds(9));
        }
    }

    @Test
    void refusesToRunIfTheTestsCannotBeHidden() {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        assertThatThrownBy(
                        () -> Judge.open(JudgeSettings.defaults().withSecrets(List.of(Path.of("/usr/include/tests")))))
                .isInstanceOf(JudgeException.class)
                .hasMessageContaining("lies inside /usr/include");
    }

    @Test
    void theDoctorTellsHeldProtectionsFromMissingOnes() throws IOException {
        try (var confined = Judging.confined();
                var unconfined = Judging.unconfined()) {
            assertThat(Doctor.protections(confined)).hasSize(12).allMatch(Doctor.Finding::works);
            assertThat(Doctor.protections(unconfined))
                    .filteredOn(finding -> !finding.works())
                    .extracting(finding -> finding.subject().toString())
                    .contains("reading a file", "opening a socket", "starting a process", "too many threads");
        }
    }

    /** One program takes every queued signal that it can and holds them, while the other keeps needing one. */
    @ParameterizedTest
    @ValueSource(strings = {"raise(SIGRTMIN)", "timer_create(CLOCK_MONOTONIC, 0, &timer)"})
    void aProgramThatHoardsQueuedSignalsDoesNotFailItsNeighbour(String take) throws IOException {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        var program = Submission.ofText("queue.c", """
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  timer_t timer;
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, 0);
  int hoards = getchar() == 'h', taken = 0;
  while (hoards && taken < 5000 && !TAKE) taken++;
  for (int i = 0; i < 30; i++) {
    usleep(10000);
    if (!hoards && TAKE) return 1;
  }
  puts(!hoards ? "served" : taken > 0 && taken < 5000 ? "bounded" : "wrong");
}
""".replace("TAKE", take));
        var tests = List.of(Judging.test("h", "bounded"), Judging.test("n", "served"));
        try (var judge = Judge.open(Judging.settings().withJobs(2))) {
            assertThat(judge.judge(program, tests, Judging.LIMITS).results())
                    .extracting(TestResult::verdict)
                    .containsExactly(Verdict.AC, Verdict.AC);
        }
    }
}
