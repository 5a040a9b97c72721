package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.compare.Comparison;
import queens.checker.compile.MemorySigns;
import queens.checker.run.Ruling;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.RunLimits;
import queens.suite.Limits;
import queens.support.message.Messages;
import queens.testing.Needs;

/** The verdict faults that other judges have had, each with a real program. */
class VerdictTest {
    /** A cache with no remembered results, shared because each new one compiles the launcher. */
    @TempDir
    static Path cache;

    private static final Limits BRIEF = new Limits(Duration.ofMillis(200), 128);

    static Stream<Arguments> programs() {
        return Stream.of(
                Arguments.of(
                        "static.c",
                        "volatile char a[400 << 20]; @ for (int i = 0; i < 400 << 20; i += 4096) a[i] = 1; puts(\"ok\");",
                        Verdict.MLE,
                        "memory limit"),
                Arguments.of(
                        "unloadable.c", "volatile char a[1LL << 42]; @ a[5] = 1; puts(\"ok\");", Verdict.MLE, "MiB"),
                Arguments.of("untouched.c", "volatile char a[400 << 20]; @ a[5] = 1; puts(\"ok\");", Verdict.AC, ""),
                Arguments.of(
                        "refused.c", "volatile char *p = malloc(1LL << 44); *p = 1;", Verdict.MLE, "asked for more"),
                Arguments.of(
                        "new.cpp",
                        "#include <vector>\n@ std::vector<long> v(1LL << 58); printf(\"%p\", v.data());",
                        Verdict.MLE,
                        "asked for more"),
                Arguments.of("null.c", "*(volatile int *)0 = 1;", Verdict.RE, "SIGSEGV"),
                Arguments.of("assert.c", "assert(getchar() == 0);", Verdict.RE, "SIGABRT"),
                Arguments.of("status.c", "puts(\"ok\"); return 139;", Verdict.RE, "status 139"),
                Arguments.of(
                        "deep.c",
                        "int f(int n) { volatile char a[1000]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; } @ if (f(60000)) puts(\"ok\");",
                        Verdict.AC,
                        ""),
                Arguments.of(
                        "deeper.c",
                        "int f(int n) { volatile char a[1000]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; } @ if (f(900000)) puts(\"ok\");",
                        Verdict.MLE,
                        ""),
                Arguments.of(
                        "flood.c", "for (int i = 0; i < 1 << 16; i++) printf(\"%1024d\", i);", Verdict.OLE, "8 MiB"),
                Arguments.of(
                        "noisy.c",
                        "for (int i = 0; i < 1 << 15; i++) fprintf(stderr, \"%-1024d\", i); puts(\"ok\");",
                        Verdict.AC,
                        ""),
                Arguments.of("bytes.c", "printf(\"\\xff\\033[2J\");", Verdict.WA, "got \uFFFD\\x1B[2J"),
                Arguments.of("pause.c", "puts(\"ok\"); if (system(\"pause\")) return 0;", Verdict.AC, ""),
                Arguments.of(
                        "Oom.java",
                        "class A { public static void main(String[] a) { System.out.println(new long[1 << 28].length); } }",
                        Verdict.MLE,
                        "asked for more"),
                Arguments.of(
                        "Fits.java",
                        "class A { public static void main(String[] a) { byte[] b = new byte[110 << 20]; for (int i = 0; i < 2000; i++) b[i] = (new byte[1 << 20 | i])[0]; System.out.println(\"ok\"); } }",
                        Verdict.AC,
                        ""),
                Arguments.of(
                        "Deep.java",
                        "class A { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } public static void main(String[] a) { f(500000); System.out.println(\"ok\"); } }",
                        Verdict.AC,
                        ""),
                Arguments.of(
                        "Nio.java",
                        "class A { public static void main(String[] a) throws Exception { if (java.nio.file.Files.readString(java.nio.file.Path.of(\"/dev/stdin\")).length() == 4) System.out.println(\"ok\"); } }",
                        Verdict.AC,
                        ""),
                Arguments.of(
                        "Throws.java",
                        "class A { public static void main(String[] a) { System.out.println(a[1]); } }",
                        Verdict.RE,
                        "status 1"),
                Arguments.of(
                        "oom.py",
                        "import sys\nsys.stderr.write('x' * 10**6 + '\\n')\nraise MemoryError",
                        Verdict.MLE,
                        "asked for more"),
                Arguments.of(
                        "threads.py",
                        "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print('ok')).start()",
                        Verdict.AC,
                        ""),
                Arguments.of(
                        "stdin.js",
                        "if (require('fs').readFileSync('/dev/stdin', 'utf8') === '1 2\\n') console.log('ok')",
                        Verdict.AC,
                        ""),
                Arguments.of(
                        "deep.js", "const f = n => n && 1 + f(n - 1); f(300000); console.log('ok')", Verdict.AC, ""),
                Arguments.of(
                        "panic.rs",
                        "fn main() { let v = vec![1]; println!(\"{}\", v[std::env::args().count()]); }",
                        Verdict.RE,
                        "status 101"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void getsItsExactVerdict(String name, String code, Verdict verdict, String reason) throws IOException {
        Judging.needsToolFor(name);
        try (var judge = Judging.confined()) {
            var result = Judging.run(
                    judge,
                    name.matches(".*\\.c(pp)?") ? Judging.c(name, code) : Submission.ofText(name, code),
                    Judging.LIMITS);
            assertThat(result.verdict()).as(result.toString()).isEqualTo(verdict);
            assertThat(result.why().toString()).contains(reason);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bothRunnersHoldTimeAndOutputAndSurviveUnreadInput(boolean confined) throws IOException {
        try (var judge = confined ? Judging.confined() : Judging.unconfined()) {
            // So short that even a small share of a core uses it up within the wall-clock limit.
            var moment = new Limits(Duration.ofMillis(30), 128);
            assertThat(Judging.run(judge, Judging.c("spin.c", "while (clock() < 5 * CLOCKS_PER_SEC) {}"), moment)
                            .why()
                            .toString())
                    .isEqualTo("passed the CPU time limit of 30 ms");
            assertThat(Judging.run(judge, Judging.c("nap.c", "sleep(60);"), BRIEF)
                            .why()
                            .toString())
                    .startsWith("passed the wall-clock limit of 1400 ms");
            assertThat(Judging.run(
                                    judge,
                                    Judging.c("flood.c", "for (int i = 0; i < 1 << 16; i++) printf(\"%1024d\", i);"),
                                    Judging.LIMITS)
                            .verdict())
                    .isEqualTo(Verdict.OLE);
            var noisy = Judging.built(
                    judge,
                    Judging.c(
                            "noisy.c",
                            "for (int i = 0; i < 1 << 12; i++) fprintf(stderr, \"%-1024d\", i + 7); puts(\"ok\");"));
            var result = judge.run(noisy, Judging.test("x".repeat(3 << 20), "ok"), Judging.LIMITS, Comparison.TOKENS);
            assertThat(result.verdict()).isEqualTo(Verdict.AC);
            assertThat(result.errors()).startsWith("7 ").hasSizeLessThan(1100);
        }
    }

    @Test
    void anEmptyProgramIsSmallEvenAfterAFlood() throws IOException {
        try (var judge = Judging.confined()) {
            Judging.run(
                    judge,
                    Judging.c("flood.c", "for (int i = 0; i < 1 << 16; i++) printf(\"%1024d\", i);"),
                    Judging.LIMITS);
            assertThat(Judging.run(judge, Judging.c("empty.c", ""), Judging.LIMITS)
                            .memoryKib()
                            .orElseThrow())
                    .isBetween(100L, 4096L);
        }
    }

    @Test
    void aCompileBombIsACompileError() throws IOException {
        try (var judge = Judging.confined()) {
            // Which limit this meets first depends on how fast the machine hands out memory.
            var bomb = judge.build(Submission.ofText("bomb.c", "#include \"/dev/zero\"\n"))
                    .build();
            assertThat(bomb.verdict()).isEqualTo(Verdict.CE);
            assertThat(bomb.why().toString()).containsPattern("(memory|time) limit");
            var disk = judge.build(
                    Submission.ofText("disk.c", "__asm__(\".data\\n.fill 600000000,1,1\"); int main(void) {}"));
            assertThat(disk.build().verdict()).isEqualTo(Verdict.CE);
        }
    }

    /** The children share their parent's pages and each is charged for them, so the limit is passed with little work. */
    @Test
    void aCompilerIsHeldToItsMemoryLimit(@TempDir Path dir) throws IOException {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        var languages = Languages.load(Files.writeString(dir.resolve("l.properties"), """
            sh.extensions = .sh
            sh.tool = bash
            sh.compile = {tool} {sources}
            sh.run = {program}
            """));
        try (var judge = Judge.open(JudgeSettings.defaults().withLanguages(languages))) {
            String hoard = "printf -v kept %40000000s; for i in {1..80}; do { sleep 80; :; } & done; wait";
            assertThat(judge.build(Submission.ofText("a.sh", hoard))
                            .build()
                            .why()
                            .toString())
                    .contains("memory limit");
        }
    }

    /** Each program is paced by its own CPU clock, and each is still running when its time ends. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        down(0, 1 << 30);                                       | true
        down(0, 20);                                            | false
        while (clock() < CLOCKS_PER_SEC / 100 * 85); large();   | false
        """)
    void onlyAStackThatKeepsGrowingIsNotedAndTheNoteIsRemembered(String start, boolean growing) throws IOException {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        var program = Judging.c("a.c", """
            __attribute__((noinline)) int down(int depth, int last) {
                volatile char a[1 << 16]; a[0] = 1;
                while (depth == last || clock() < depth * (CLOCKS_PER_SEC / 100)) {}
                return down(depth + 1, last) + a[0];
            }
            __attribute__((noinline)) void large(void) { volatile char a[1 << 20]; for (a[0] = 1; a[0];) {} }
            @""" + start);
        try (var judge = Judge.open(JudgeSettings.defaults().withCache(cache).withMemory(JudgeSettings.Memory.REUSE))) {
            var limits = new Limits(Duration.ofSeconds(1), 128);
            var result = Judging.run(judge, program, limits);
            assertThat(result.verdict()).isEqualTo(Verdict.TLE);
            assertThat(result.stall() == Stall.RECURSING).isEqualTo(growing);
            assertThat(Judging.run(judge, program, limits)).isEqualTo(result);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2,true",
        "'  2 \r\n\n',true",
        "02,false",
        "+2,false",
        "2.0,false",
        "2 2,false",
        "'',false",
        "'\uFEFF2',false",
        "22,false"
    })
    void comparesTokensByteForByte(String printed, boolean same) throws IOException {
        assertThat(Comparison.TOKENS
                                .compare(new byte[0], "2\n".getBytes(UTF_8), printed.getBytes(UTF_8))
                                .verdict()
                        == Verdict.AC)
                .isEqualTo(same);
    }

    @Test
    void waitingForACoreIsNotSleeping() throws Exception {
        Needs.program("taskset");
        Needs.that(Files.exists(Path.of("/proc/self/schedstat")), "scheduler statistics");
        var rivals = new ArrayList<Process>();
        try (var judge = Judging.confined()) {
            var program =
                    Judging.built(judge, Judging.c("busy.c", "while (clock() < CLOCKS_PER_SEC / 6) {} puts(\"ok\");"));
            String core = Files.readString(Path.of("/proc/self/status"))
                    .replaceAll("(?s).*Cpus_allowed_list:\\s*(\\d+).*", "$1");
            for (var launcher : ProcessHandle.current().children().toList()) {
                new ProcessBuilder("taskset", "-pc", core, "" + launcher.pid())
                        .start()
                        .waitFor();
            }
            for (int i = 0; i < 14; i++) {
                // A session each, because Linux may share a core by session and not by process.
                rivals.add(new ProcessBuilder(
                                "setsid", "taskset", "-c", core, "bash", "-c", "while ((SECONDS < 15)); do :; done")
                        .start());
            }
            var result = judge.run(program, Judging.test("", "ok"), BRIEF, Comparison.TOKENS);
            assertThat(result.verdict()).as(result.toString()).isEqualTo(Verdict.AC);
        } finally {
            rivals.forEach(Process::destroyForcibly);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "NOT_STARTED,9,9,9,11,JE",
        "NONE,9,9,9,11,MLE",
        "NONE,1,9,9,11,OLE",
        "NONE,1,1,9,11,TLE",
        "WALL,1,1,1,9,TLE",
        "TASKS,1,1,1,9,RE",
        "NONE,5,5,5,11,RE",
        "NONE,5,5,5,0,AC"
    })
    void followsThePriority(Execution.Stop stop, long peak, long written, long cpu, int signal, Verdict verdict) {
        var run = new Execution(
                stop,
                0,
                signal,
                Duration.ofMillis(cpu),
                Duration.ZERO,
                OptionalLong.of(peak),
                written,
                new byte[0],
                "",
                Messages.NONE);
        var bounds = new RunLimits(Duration.ofMillis(5), Duration.ofMillis(5), 5, 5, 5, 0);
        assertThat(Ruling.of(run, bounds, new MemorySigns(0, Optional.empty()))
                        .map(Ruling::verdict)
                        .orElse(Verdict.AC))
                .isEqualTo(verdict);
    }
}
