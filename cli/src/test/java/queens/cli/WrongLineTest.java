package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.support.files.Names;
import queens.testing.Fixtures;
import queens.testing.Needs;

/**
 * A real run for each language and each kind of check; SanitizerReportTest and StackTraceTest have the other faults.
 * Each program fails on one test whose input starts with 4. A tilde is a line end.
 */
class WrongLineTest {
    @TempDir
    Path dir;

    private Cli check(String name, String source, Object... options) throws IOException {
        new Course(dir);
        return Cli.judge(Stream.concat(
                        Stream.of(
                                "check",
                                Files.writeString(dir.resolve(name), source.replace('~', '\n')),
                                "--tests",
                                dir.resolve("tests")),
                        Stream.of(options))
                .toArray());
    }

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        c   | printf("%d", g[n][0]);                          | reads g[4], but g has only 4 rows, 0 to 3
        c   | int *p = g[0]; printf("%d", p[n * 4]);          | outside
        c   | int sum; while (n--) sum += n; printf("%d", sum); | may use sum before it has a value
        c   | if (n = 5) puts("3");                           | has = in a condition
        c   | return down(n); } int down(int n) { volatile char a[99]; a[0] = 1; return n < 0 ? 0 : down(n + 1) + a[0]; | runs out of stack
        cpp | std::vector<int> v(n); printf("%d", v[n]);      | uses an index past the end of a vector
        cpp | printf("%d", 5 + down(n)); } int down(int n) { if (n > 9) return 1; | starts a function that reached its end without a return
        """)
    void cAndCppAreRunWithChecksOn(String language, String line, String words) throws IOException {
        String head = language.equals("c") ? "" : "#include <vector>";
        String out = check(
                        "a." + language,
                        head + "~#include <stdio.h>~int g[4][4], down(int);~int main() { int n; scanf(\"%d\", &n);~"
                                + line + "~}",
                        Cli.AMPLE_TIME,
                        "--memory-limit=64")
                .expect(1);
        assertThat(out)
                .containsPattern("In a\\.c(pp)?, line 5 .*" + Pattern.quote(words))
                .contains("5 | " + line);
    }

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Main.java | class A { public static void main(String[] x) {~new Thread(() -> System.out.println((new int[4])[4])).start(); } } | uses the index 4, but the array has only 4 elements
        a.py  | import threading~def f(): print(1 // 0)~threading.Thread(target=f).start() | divides by zero
        a.js  | let a = [];~a[1][1] = 2;                           | points at nothing
        a.rs  | fn main() { let v = vec![1];~println!("{}", v[v.len()]); } | uses the index 1, but the array has only 1 element
        a.pas | var a: array[0..3] of integer; n: integer; begin read(n);~a[n] := 3; writeln(a[n]) end. | uses an index outside its array
        a.cs  | class A { static void Main(string[] x) {~System.Console.Write(1 / x.Length);~} } | divides by zero
        """)
    void anExceptionIsExplainedAtTheStudentsOwnLine(String name, String source, String words) throws IOException {
        Needs.program(Map.of("js", "node", "rs", "rustc", "pas", "fpc", "cs", "mcs")
                .getOrDefault(Names.extension(name).substring(1), "python3"));
        assertThat(check(name, source, Cli.AMPLE_TIME).expect(1)).containsPattern("line 2 .*" + Pattern.quote(words));
    }

    /** Without the checks each call waits for the CPU clock, as if page faults were slow, so the time ends first. */
    @Test
    void aRecursionThatMeetsTheTimeLimitFirstIsStillCalledOne() throws IOException {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        String source = """
            #include <time.h>
            #ifndef __SANITIZE_ADDRESS__
            #define PAUSE(n) while (clock() < n * (CLOCKS_PER_SEC / 100)) {}
            #else
            #define PAUSE(n)
            #endif
            int down(int n) { volatile char a[1 << 20]; a[0] = 1; PAUSE(n) return n < 0 ? 0 : down(n + 1) + a[0]; }
            int main(void) { return down(0); }
            """;
        assertThat(check("a.c", source, "--memory-limit=1024").expect(1))
                .contains("TLE", "its stack was still growing")
                .containsPattern("line 7 .*runs out of stack");
    }

    @Test
    void anAcceptedProgramIsCheckedOnlyOnRequestAndStaysAccepted() throws IOException {
        String lucky =
                "#include <stdio.h>~volatile int g[4], sink;~int main() { int n; scanf(\"%d\", &n);~sink = g[n]; puts(\"2\"); }";
        assertThat(check("a.c", lucky).expect(0)).doesNotContain("line 4");
        assertThat(check("a.c", lucky, "--sanitize", "--lang", "zh", "--html", dir.resolve("a.html"))
                        .expect(0))
                .contains("第 4 行读取了 g[4]，但 g 只有 4 个元素");
        assertThat(dir.resolve("a.html")).content(UTF_8).contains("<mark class=\"line\">sink = g[n];");
        assertThat(check("b.c", Course.RIGHT, "--sanitize").expect(0)).contains("the checks found nothing");
    }

    @Test
    void withoutSanitizersTheVerdictAndTheExplanationAreAsBefore() throws IOException {
        Path languages = Files.writeString(dir.resolve("l.properties"), "c.check_flags = -lno-such-sanitizer");
        assertThat(check(
                                "a.c",
                                "int g[1], printf(const char *, ...); int main(int n, char **v) { printf(\"%d\", 7 + g[n] * 0); }",
                                "--languages",
                                languages)
                        .expect(1))
                .doesNotContain("In a.c");
        assertThat(check("b.c", Course.RIGHT, "--sanitize", "--languages", languages)
                        .expect(0))
                .contains("libasan");
    }

    @Test
    void nothingOfASecretInputGetsOut() throws IOException {
        Fixtures.write(
                dir,
                "t/sample/1.in",
                "1",
                "t/sample/1.ans",
                "1",
                "t/secret/2.in",
                "987654",
                "t/secret/2.ans",
                "1",
                "a.py",
                "n = int(input())\nif n > 1: raise ValueError(n)\nprint(1)");
        assertThat(Cli.judge(
                                "check",
                                dir.resolve("a.py"),
                                "--tests",
                                dir.resolve("t"),
                                "--html",
                                dir.resolve("a.html"),
                                "--hide-secret")
                        .expect(1))
                .doesNotContain("987654", "line 2");
        assertThat(Cli.judge("check", dir.resolve("a.py"), "--tests", dir.resolve("t"))
                        .expect(1))
                .contains("line 2 stops the program: ValueError: 987654");
        assertThat(dir.resolve("a.html")).content(UTF_8).doesNotContain("987654", "<mark", "line 2");
    }
}
