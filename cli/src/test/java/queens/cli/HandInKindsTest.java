package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.support.text.Excerpt;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Every kind of real hand-in, and every explanation, gets the same verdict and words from check as from grade. */
class HandInKindsTest {
    private record Kind(String file, Object source, String verdict, String words) {}

    private static List<Kind> kinds() throws IOException {
        String c = Fixtures.example("accepted/backtracking.c");
        String cpp = Fixtures.example("accepted/bitmask.cpp");
        String java = Fixtures.example("accepted/Main.java");
        String python = Fixtures.example("accepted/pairs.py");
        String print = "printf(\"%lld\\n\", place(0, 0));";
        return List.of(
                new Kind(
                        "package.java",
                        ("package 蓝桥杯.基础;\n" + java.replace("class Main", "class 二n皇后")).getBytes(Fixtures.GBK),
                        "AC",
                        ""),
                new Kind("gbk.c", ("// 皇后\n" + c).replace("\n", "\r\n").getBytes(Fixtures.GBK), "AC", ""),
                new Kind("bom.py", "\uFEFF" + python, "AC", ""),
                new Kind("wide.CPP", ("\uFEFF" + cpp).getBytes(UTF_16LE), "AC", ""),
                new Kind(
                        "data.cpp",
                        cpp.replace("static int n;", "using namespace std; static int n;")
                                .replace("allowed", "data"),
                        "AC",
                        "judged under gnu++14"),
                new Kind(
                        "gets.cpp",
                        "#include <cstdio>\n"
                                + cpp.replace("std::cout << ways", "char rest[9]; gets(rest); std::cout << ways"),
                        "AC",
                        "judged under gnu++11"),
                new Kind(
                        "noreturn.cpp",
                        cpp.replace(
                                        "int main() {",
                                        "__attribute__((noinline)) int show(long long w) { std::cout << w; }\nint main() {")
                                .replace("std::cout << ways << \"\\n\";", "show(ways);"),
                        "RE",
                        "likely cause: int show(long long int) (noreturn.cpp:24)"),
                new Kind(
                        "debug.c",
                        c.replace(print, "for (int i = 0; i < 14000; i++) printf(\"%d \", i); " + print),
                        "WA",
                        "the last token is right, and the rest of the output must go"),
                new Kind(
                        "slow.c",
                        "#include <time.h>\n"
                                + c.replace(
                                        print,
                                        "while (n == 7 && allowed[0][0] + allowed[3][3] == 2 && place(0, 0) == 496 && clock() < 9e6) {} "
                                                + print),
                        "TLE",
                        "too slow from n = 7"),
                new Kind("one.c", Fixtures.example("wrong_answer/one_colour.c"), "WA", "counts one colour only"),
                new Kind(
                        "eight.py",
                        Fixtures.example("run_time_error/arrays_of_eight.py"),
                        "RE",
                        "only at the largest n, 8"),
                new Kind(
                        "eight.c",
                        c.replace("[16][16]", "[9][9]")
                                .replace(
                                        "column = 0; column < n; column++) {",
                                        "column = 0; column < n && column < 7; column++) {"),
                        "WA",
                        "arrays of 8 are indexed from 1"),
                new Kind("prose.c", "This is my answer to the problem.\n" + c, "CE", "line 1 is prose"),
                new Kind("curly.cpp", cpp.replace("\"\\n\"", "“\\n”"), "CE", "curly quotes"),
                new Kind("nomain.c", c.replace("main", "solve"), "CE", "no main function"),
                new Kind("noextension", c, "CE", "language of noextension is unknown"),
                new Kind(
                        "pause.c",
                        "#include <stdlib.h>\n"
                                + c.replace(print, "printf(\"%lld\", place(0, 0)); system(\"pause\");")
                                        .strip(),
                        "AC",
                        ""),
                new Kind(
                        "cases.c",
                        c.replace("if (scanf(\"%d\", &n) != 1) return 1;", "while (scanf(\"%d\", &n) != EOF) {")
                                .replace(print, print + "}"),
                        "AC",
                        ""),
                new Kind("my (2) [作业]\t👑.c", c, "AC", ""),
                new Kind("prompt.py", "print('请输入n：', end='')\n" + python, "WA", "prints a prompt"),
                new Kind(
                        "voidmain.c",
                        "#include <stdlib.h>\n"
                                + c.replace("int main(void)", "void main(void)")
                                        .replace("1) return 1;", "1) return;")
                                        .replace("return 0;\n}", "exit(2);\n}"),
                        "RE",
                        "write int main and return 0"),
                new Kind("key.py", python + "input()\n", "RE", "prints the right output and then fails"),
                new Kind("anykey.py", python + "input('按任意键')\n", "RE", "prints the right output and then fails"),
                new Kind(
                        "uncalled.cpp",
                        "int unused() {}\n" + cpp.replace("<< ways", "<< ways / 2"),
                        "WA",
                        "counts a pair once"),
                new Kind(
                        "local.c",
                        c.replace(print, "\n#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"),
                        "WA",
                        "prints nothing"),
                new Kind("file.py", "open('in.txt')\n" + python, "RE", "it opens a file"),
                new Kind("zero.c", c.replace(print, "if (place(0, 0)) " + print), "WA", "nothing when the count is 0"),
                new Kind(
                        "warmup.c",
                        Files.readString(Fixtures.TESTDATA.resolve("n-queens/submissions/accepted/backtracking.c")),
                        "WA",
                        "pass --problem n-queens"),
                new Kind("label.c", c.replace("\"%lld", "\"ways=%lld"), "WA", "extra output around it"),
                new Kind("silent.c", c.replace(print, ""), "WA", "prints nothing"),
                new Kind(
                        "float.c",
                        c.replace(print, "printf(\"%.1f\", (double) place(0, 0));"),
                        "WA",
                        "print 2, not 2.0"),
                new Kind("padded.c", c.replace("%lld", "%02lld"), "WA", "print 2, not 02"),
                new Kind("constant.c", c.replace(print, "puts(\"2\");"), "WA", "the same output, 2, on every test"),
                new Kind(
                        "blocked.c",
                        c.replace(
                                print,
                                "int b = 0; for (int i = 0; i < n * n; i++) b += !allowed[i / n][i % n]; printf(\"%lld\", place(0, 0) + b);"),
                        "WA",
                        "only on boards with blocked cells"),
                new Kind(
                        "unordered.java",
                        Fixtures.example("wrong_answer/unordered/Main.java"),
                        "WA",
                        "counts a pair once"),
                new Kind(
                        "row.py",
                        Fixtures.example("wrong_answer/one_blocked_per_row.py"),
                        "WA",
                        "only the last blocked cell of each row"),
                new Kind(
                        "unknown.c",
                        c.replace(print, "printf(\"%lld\", place(0, 0) + n % 2);"),
                        "WA",
                        "expected 0, got 1$"));
    }

    @Test
    void checkAndGradeAgree(@TempDir Path dir) throws IOException {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        Needs.that(System.getProperty("sun.jnu.encoding").equals("UTF-8"), "a UTF-8 locale");
        Needs.program("python3");
        var arguments = new ArrayList<Object>(List.of("check", "--csv", "-"));
        for (var kind : kinds()) {
            arguments.add(Fixtures.write(dir, kind.file, kind.source).resolve(kind.file));
        }
        var checked = Cli.run(arguments.toArray()).csv(1);
        var graded = Cli.run("grade", dir, "--csv", "-").csv(0);
        assertThat(graded).hasSameSizeAs(kinds());
        assertThat(kinds()).allSatisfy(kind -> {
            String name = Excerpt.name(kind.file);
            var rows = checked.stream()
                    .filter(row -> row.get("submission").endsWith("/" + name))
                    .toList();
            var fromCheck = rows.stream()
                    .filter(row -> !row.get("verdict").equals("AC"))
                    .findFirst()
                    .orElse(rows.get(0));
            var fromGrade = graded.stream()
                    .filter(row -> row.get("submission").equals(name))
                    .findAny()
                    .orElseThrow();
            assertThat(List.of(fromCheck, fromGrade)).allSatisfy(row -> {
                assertThat(row).containsEntry("verdict", kind.verdict);
                assertThat(row.get("message") + "$").contains(kind.words);
            });
        });
    }

    @Test
    void severalFittingMistakesAreAllNamed(@TempDir Path dir) throws IOException {
        Fixtures.write(dir, "1.in", Fixtures.OPEN_4, "1.ans", "2", "2.in", Fixtures.BLOCKED_4, "2.ans", "0");
        assertThat(Cli.judge(
                                "check",
                                Fixtures.TESTDATA.resolve("2n-queens/submissions/wrong_answer/one_colour.c"),
                                "--tests",
                                dir)
                        .expect(1))
                .contains("several mistakes fit its outputs: it counts one colour only; or ");
    }
}
