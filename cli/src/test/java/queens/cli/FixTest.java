package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;

class FixTest {
    @TempDir
    Path dir;

    private String fix(String name, String source, Object... options) throws IOException {
        Path file = Files.writeString(dir.resolve(name), source);
        String out = Cli.judge(Stream.concat(
                                Stream.of("hack", file, "--fix", "--max-n", "5", Cli.AMPLE_SEARCH), Stream.of(options))
                        .toArray())
                .expect(1);
        assertThat(file).hasContent(source);
        return out;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        w1_05.c    | change line 34 | +             if (can(bai, row, j) && j != i) {
        w1_11.java | change line 10 | n = s.nextInt();
        w1_14.py   | after line 10  | +     global count
        """)
    void theEditIsShownAsADiff(String name, String place, String line) throws IOException {
        // Each fix is confirmed on every test, and the large ones take long. Each job adds a batch of edits to a round.
        Path tests = dir.resolve("tests");
        Cli.run("generate", "--out", tests, "--max-n", 5, "--count", 8).expect(0);
        assertThat(fix(
                        name,
                        Files.readString(Fixtures.ROOT
                                .resolve("benchmarks/programs/wrong")
                                .resolve(name)),
                        "--tests",
                        tests,
                        "--jobs",
                        1))
                .contains(place, line, "pass all 8 tests");
    }

    @Test
    void oneTestIsCalledTheTest() throws IOException {
        Fixtures.write(
                dir,
                "gen.py",
                "import sys\nprint(int(sys.argv[1]) % 50)",
                "sol.py",
                "print(int(input()) + 1)",
                "samples/1.in",
                "1\n",
                "samples/1.ans",
                "2\n");
        assertThat(fix(
                        "a.py",
                        "print(int(input()) - 1)\n",
                        "--generator",
                        dir.resolve("gen.py"),
                        "--solution",
                        dir.resolve("sol.py"),
                        "--tests",
                        dir.resolve("samples")))
                .containsPattern("pass the test and \\d+ other inputs");
    }

    @Test
    void aDebugPrintIsRemovedAndThePageMarksItsLine() throws IOException {
        String source = Fixtures.example("accepted/backtracking.c")
                .replace("int main(void) {\n", "int main(void) {\n    puts(\"<b>here\");\n");
        assertThat(fix("a.c", source, "--html", dir.resolve("a.html"), "--lang", "zh"))
                .contains("请删去第", "-     puts(", "全部 30 个测试点");
        assertThat(dir.resolve("a.html"))
                .content(UTF_8)
                .contains("请删去第", "<mark class=\"line\">    puts(\"&lt;b&gt;here");
    }

    /** Deleting the first condition's statement would mend the smallest board, and nothing mends them all. */
    @Test
    void anEditThatOnlyFitsSomeInputsIsNoFix() throws IOException {
        String source =
                "#include <stdio.h>\nint main(void) {\n int n, k = 0;\n scanf(\"%d\", &n);\n if (n == 1) k = 7;\n printf(\"%d\", k);\n}\n";
        assertThat(fix("a.c", source)).containsPattern("No single edit mends it: [1-9]\\d+ were tried");
    }

    /** "new" is a keyword of C++, so these edits cannot be built together. */
    @Test
    void anyProblemAndAnyCIsMended() throws IOException {
        Fixtures.write(
                dir,
                "gen.py",
                "import sys\nprint(int(sys.argv[1]) % 50 + int(sys.argv[2]))",
                "sol.py",
                "print(sum(range(int(input()) + 1)))");
        String source =
                "#include <stdio.h>\nint main(void) {\n int n, new = 0;\n scanf(\"%d\", &n);\n for (int i = 1; i < n; i++) new += i;\n printf(\"%d\", new);\n}\n";
        assertThat(fix("a.c", source, "--generator", dir.resolve("gen.py"), "--solution", dir.resolve("sol.py")))
                .contains("+  for (int i = 1; i <= n; i++)");
    }

    @Test
    void twoMissingReturnsAreMendedTogether() throws IOException {
        Fixtures.write(
                dir,
                "gen.c",
                "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **v) { printf(\"%d\", atoi(v[1]) % 50); }",
                "sol.c",
                "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n % 2 * n); }");
        String source = """
        #include <stdio.h>
        bool odd(int n) {
          if (n % 2 == 0) return false;
        }
        int shown(int n);
        int main() {
          int n;
          scanf("%d", &n);
          printf("%d", shown(n));
        }
        int shown(int n) {
          int result = odd(n) ? n : 0;
        }
        """;
        assertThat(fix("a.cpp", source, "--generator", dir.resolve("gen.c"), "--solution", dir.resolve("sol.c")))
                .containsSubsequence(
                        "Together, these 2 edits",
                        "after line 3",
                        "+   return true;",
                        "after line 12",
                        "+   return result;");
    }

    /** The solution stands for a brute force: it never ends on more than twelve numbers. */
    @Test
    void aFixIsTriedOnlyAtSizesThatTheSolutionCanDo() throws IOException {
        String source = """
        #include <stdio.h>
        int main(void) {
          int n, x, best = 0;
          scanf("%d", &n);
          while (n--) {
            scanf("%d", &x);
            if (x > best) best = x;
          }
          printf("%d", best);
        }
        """;
        Fixtures.write(
                dir,
                "gen.c",
                "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { int n = atoi(v[2]); printf(\"%d\", n);"
                        + " while (n--) printf(\" %d\", (atoi(v[1]) + n) % 19 - 15); }",
                "sol.c",
                source.replace("best = 0", "best = -99")
                        .replace("while (n--)", "for (volatile int m = n; m > 12;) {} while (n--)"),
                "a.c",
                source);
        assertThat(Cli.judge(
                                "hack",
                                dir.resolve("a.c"),
                                "--fix",
                                Cli.AMPLE_SEARCH,
                                "--generator",
                                dir.resolve("gen.c"),
                                "--solution",
                                dir.resolve("sol.c"))
                        .expect(1))
                .contains("change line 3", "best = -2e9");
    }

    @Test
    void hackNamesTheMistakeThatCheckDoes() {
        Path program = Fixtures.TESTDATA.resolve("2n-queens/submissions/wrong_answer/one_blocked_per_row.py");
        String why = Cli.judge("check", program, Cli.AMPLE_TIME)
                .expect(1)
                .lines()
                .filter(line -> line.startsWith("Why: its outputs match"))
                .findFirst()
                .orElseThrow();
        assertThat(Cli.judge("hack", program, Cli.AMPLE_TIME, Cli.AMPLE_SEARCH).expect(1))
                .contains(why);
    }
}
