package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.compare.Comparison;
import queens.checker.run.HelperCall;
import queens.checker.run.HelperResult;
import queens.support.message.Messages;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** A setter's programs, and comparisons that use them. */
class HelperTest {
    private static final Map<String, byte[]> GIVEN = Map.of("data/given", "from a file".getBytes(UTF_8));

    @TempDir
    Path dir;

    private static HelperResult call(Judge judge, Submission helper, String... arguments) throws IOException {
        return judge.runHelper(
                Judging.built(judge, helper),
                new HelperCall(List.of(arguments), "typed".getBytes(UTF_8), GIVEN, Judging.LIMITS, 1000));
    }

    static Stream<Arguments> helpers() {
        var c = Submission.ofText("h.c", """
#include <stdio.h>
int main(int n, char **a) {
  char text[99];
  fputs(fgets(text, 99, fopen("data/given", "r")), fopen("left", "w"));
  printf("%s|%s", a[1], fgets(text, 99, stdin));
  fputs("note", stderr);
  return 42;
}
""");
        var python = Submission.ofText("h.py", """
import sys
with open('left', 'w') as left: left.write(open('data/given').read())
print(sys.argv[1], input(), sep='|', end='')
sys.stderr.write('note')
sys.exit(42)
""");
        var java = Submission.ofText("H.java", """
import java.nio.file.*;
class H { public static void main(String[] a) throws Exception {
  Files.writeString(Path.of("left"), Files.readString(Path.of("data/given")));
  System.out.print(a[0] + "|" + new String(System.in.readAllBytes()));
  System.err.print("note");
  System.exit(42);
} }
""");
        return Stream.of(
                Arguments.of(Named.of("C", c), true),
                Arguments.of(Named.of("C", c), false),
                Arguments.of(Named.of("Python", python), true),
                Arguments.of(Named.of("Java", java), true));
    }

    @ParameterizedTest(name = "{0}, confined: {1}")
    @MethodSource("helpers")
    void getsItsArgumentsInputAndFilesAndLeavesItsOwn(Submission helper, boolean confined) throws IOException {
        Judging.needsToolFor(helper.name());
        try (var judge = confined ? Judging.confined() : Judging.unconfined()) {
            var result = call(judge, helper, "two words");
            assertThat(result.errors()).isEqualTo("note");
            assertThat(result.stopped()).isEmpty();
            assertThat(result.exitStatus()).isEqualTo(42);
            assertThat(result.output()).asString(UTF_8).isEqualTo("two words|typed");
            assertThat(result.files()).containsOnlyKeys("data/given", "left");
            assertThat(result.files().get("left")).isEqualTo(GIVEN.get("data/given"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"read", "write", "fork", "mkdir", "unlink", "rename", "link"})
    void isRefusedWhatItCouldDoWithoutTheSandbox(String action) throws IOException {
        var helper = Submission.ofText("try.c", """
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#define IS(name) !strcmp(a[1], name)
int main(int n, char **a) {
  return IS("read") ? !fopen(a[2], "r") : IS("write") ? !fopen(a[2], "a") : IS("fork") ? fork() < 0
      : IS("mkdir") ? mkdir("d", 0700) < 0 : IS("unlink") ? unlink("data/given") < 0
      : IS("rename") ? rename("data/given", "data/b") < 0 : symlink(a[2], "link") < 0;
}
""");
        String outside = Files.writeString(dir.resolve("outside"), "text").toString();
        try (var confined = Judging.confined();
                var unconfined = Judging.unconfined()) {
            assertThat(call(confined, helper, action, outside).exitStatus()).isOne();
            var free = call(unconfined, helper, action, outside);
            assertThat(free.exitStatus()).isZero();
            assertThat(free.files()).doesNotContainKey("link");
        }
    }

    @Test
    void cannotWriteAFileThatHasNoName() throws IOException {
        try (var judge = Judging.confined()) {
            var helper = Submission.ofText(
                    "h.c",
                    "#define _GNU_SOURCE\n#include <fcntl.h>\nint main(void) { return open(\".\", O_TMPFILE | O_WRONLY, 0600) < 0; }");
            assertThat(call(judge, helper).exitStatus()).isOne();
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
a signal | true | abort(); | killed by SIGABRT
much output | true | printf("%2000d", 1); | printed more than 1000 bytes
a large file | true | fprintf(fopen("f", "w"), "%900000d", 1); | wrote more to its files
a large file, unconfined | false | fprintf(fopen("f", "w"), "%900000d", 1); | wrote more to its files
many files | true | for (char f[] = "a"; *f <= 'z'; ++*f) fopen(f, "w"); | wrote more to its files
""")
    void saysWhatStoppedIt(String name, boolean confined, String code, String why) throws IOException {
        try (var judge = confined ? Judging.confined() : Judging.unconfined()) {
            var result = call(judge, Judging.c("h.c", code));
            assertThat(result.succeeded()).isFalse();
            assertThat(result.stopped().orElseThrow().toString()).startsWith(why);
            assertThat(result.files()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/absolute", "../up", "a/../../up", "a\\b"})
    void aFileOutsideItsFolderIsRefused(String name) {
        assertThatThrownBy(() -> new HelperCall(List.of(), new byte[0], Map.of(name, new byte[0]), Judging.LIMITS, 1))
                .hasMessageContaining("not the name of a file in the working folder");
    }

    @Test
    void anArgumentWithANulIsRefused() {
        assertThatThrownBy(() -> new HelperCall(List.of("a\0b"), new byte[0], Map.of(), Judging.LIMITS, 1))
                .hasMessageContaining("NUL");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aComparisonMayRunAHelperAndSeesOnlyCleanRuns(int jobs) throws IOException {
        try (var judge = Judge.open(Judging.settings().withJobs(jobs))) {
            var isOdd = Judging.built(judge, Judging.c("odd.c", "int n; scanf(\"%d\", &n); return n % 2 == 0;"));
            var asked = new AtomicInteger();
            Comparison anyOddNumber = (input, answer, output) -> {
                asked.incrementAndGet();
                var result = judge.runHelper(isOdd, new HelperCall(List.of(), output, Map.of(), Judging.LIMITS, 1000));
                return result.succeeded()
                        ? Comparison.Outcome.ACCEPTED
                        : new Comparison.Outcome(Verdict.WA, result.ending());
            };
            var echo = Judging.c("echo.c", "int n; scanf(\"%d\", &n); printf(\"%d\", n); return n == 5;");
            var tests = Stream.of("3", "4", "5", "7")
                    .map(input -> Judging.test(input, "1"))
                    .toList();
            var results = judge.judgeAll(List.of(echo), tests, Judging.LIMITS, anyOddNumber, false, done -> {})
                    .get(0)
                    .results();
            assertThat(results)
                    .extracting(TestResult::verdict)
                    .containsExactly(Verdict.AC, Verdict.WA, Verdict.RE, Verdict.AC);
            assertThat(results.get(0).actual().start()).isEqualTo("3");
            assertThat(asked).hasValue(3);
        }
    }

    @Test
    void theComparisonHasItsSayInWhichProgramIsJudged() throws IOException {
        Needs.program("python3");
        var handIn = Submission.of(Fixtures.write(dir, "a.py", "print('long')", "z.py", "print(1)"));
        Comparison anyLongOutput = (input, answer, output) ->
                new Comparison.Outcome(output.length > 4 ? Verdict.AC : Verdict.WA, Messages.NONE);
        try (var judge = Judge.open(Judging.settings())) {
            assertThat(judge.build(handIn, List.of(Judging.test("", "1")), Judging.LIMITS, anyLongOutput)
                            .build()
                            .whichProgram()
                            .toString())
                    .contains("judged a.py");
        }
    }

    @Test
    void aContestantsCodeCannotWriteWhenItIsRunAgain() throws IOException {
        var writer = Judging.c("w.c", "puts(fopen(\"note\", \"w\") ? \"wrote\" : \"refused\");");
        try (var judge = Judging.confined()) {
            assertThat(call(judge, writer).output()).asString(UTF_8).isEqualTo("wrote\n");
            var program = Judging.built(judge, writer);
            assertThat(judge.rerun(program, new byte[0], Judging.LIMITS, 1000).output())
                    .asString(UTF_8)
                    .isEqualTo("refused\n");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void filesWithNoPermissionsAndNamesThatAreNotTextAreReadAndDeleted(boolean confined) throws IOException {
        Needs.that(Judging.hasSandbox(), "the sandbox");
        var helper = Judging.c(
                "odd.c", "#include <fcntl.h>\n@ write(open(\"\\xbd\\xe1\\xff\", O_CREAT | O_WRONLY, 0), \"x\", 1);");
        try (var judge =
                Judge.open(JudgeSettings.defaults().withSandbox(confined).withCache(dir))) {
            assertThat(call(judge, helper).files().values()).contains(new byte[] {'x'});
        }
        assertThat(dir.resolve("work")).isEmptyDirectory();
    }
}
