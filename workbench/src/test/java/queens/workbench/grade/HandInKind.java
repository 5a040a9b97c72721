package queens.workbench.grade;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import queens.support.text.Excerpt;
import queens.testing.Fixtures;

/**
 * A program as students really hand it in, and what the judge must say of it.
 *
 * @param words a part of the message, in which $ stands for its end
 */
record HandInKind(String file, Object source, String verdict, String words) {
    @Override
    public String toString() {
        return Excerpt.name(file) + " is " + verdict;
    }

    static List<HandInKind> all() throws IOException {
        String c = Fixtures.example("accepted/backtracking.c");
        String cpp = Fixtures.example("accepted/bitmask.cpp");
        String java = Fixtures.example("accepted/Main.java");
        String python = Fixtures.example("accepted/pairs.py");
        String print = "printf(\"%lld\\n\", place(0, 0));";
        return List.of(
                new HandInKind(
                        "package.java",
                        ("package 蓝桥杯.基础;\n" + java.replace("class Main", "class 二n皇后")).getBytes(Fixtures.GBK),
                        "AC",
                        ""),
                new HandInKind("gbk.c", ("// 皇后\n" + c).replace("\n", "\r\n").getBytes(Fixtures.GBK), "AC", ""),
                new HandInKind("bom.py", "\uFEFF" + python, "AC", ""),
                new HandInKind("wide.CPP", ("\uFEFF" + cpp).getBytes(UTF_16LE), "AC", ""),
                new HandInKind(
                        "data.cpp",
                        cpp.replace("static int n;", "using namespace std; static int n;")
                                .replace("allowed", "data"),
                        "AC",
                        "judged under gnu++14"),
                new HandInKind(
                        "gets.cpp",
                        "#include <cstdio>\n"
                                + cpp.replace("std::cout << ways", "char rest[9]; gets(rest); std::cout << ways"),
                        "AC",
                        "judged under gnu++11"),
                new HandInKind(
                        "noreturn.cpp",
                        cpp.replace(
                                        "int main() {",
                                        "__attribute__((noinline)) int show(long long w) { std::cout << w; }\nint main() {")
                                .replace("std::cout << ways << \"\\n\";", "show(ways);"),
                        "RE",
                        "likely cause: int show(long long int) (noreturn.cpp:24)"),
                new HandInKind(
                        "debug.c",
                        c.replace(print, "for (int i = 0; i < 14000; i++) printf(\"%d \", i); " + print),
                        "WA",
                        "the last token is right, and the rest of the output must go"),
                new HandInKind(
                        "slow.c",
                        "#include <time.h>\n"
                                + c.replace(
                                        print,
                                        "while (n == 7 && allowed[0][0] + allowed[3][3] == 2 && place(0, 0) == 496 && clock() < 9e6) {} "
                                                + print),
                        "TLE",
                        "too slow from n = 7"),
                new HandInKind("one.c", Fixtures.example("wrong_answer/one_colour.c"), "WA", "counts one colour only"),
                new HandInKind(
                        "eight.py",
                        Fixtures.example("run_time_error/arrays_of_eight.py"),
                        "RE",
                        "only at the largest n, 8"),
                new HandInKind(
                        "eight.c",
                        c.replace("[16][16]", "[9][9]")
                                .replace(
                                        "column = 0; column < n; column++) {",
                                        "column = 0; column < n && column < 7; column++) {"),
                        "WA",
                        "arrays of 8 are indexed from 1"),
                new HandInKind("prose.c", "This is my answer to the problem.\n" + c, "CE", "line 1 is prose"),
                new HandInKind("curly.cpp", cpp.replace("\"\\n\"", "“\\n”"), "CE", "curly quotes"),
                new HandInKind("nomain.c", c.replace("main", "solve"), "CE", "no main function"),
                new HandInKind("noextension", "begin writeln(2) end.", "CE", "language of noextension is unknown"),
                new HandInKind(
                        "pause.c",
                        "#include <stdlib.h>\n"
                                + c.replace(print, "printf(\"%lld\", place(0, 0)); system(\"pause\");")
                                        .strip(),
                        "AC",
                        ""),
                new HandInKind(
                        "cases.c",
                        c.replace("if (scanf(\"%d\", &n) != 1) return 1;", "while (scanf(\"%d\", &n) != EOF) {")
                                .replace(print, print + "}"),
                        "AC",
                        ""),
                new HandInKind("my (2) [作业]\t👑.c", c, "AC", ""),
                new HandInKind("prompt.py", "print('请输入n：', end='')\n" + python, "WA", "prints a prompt"),
                new HandInKind(
                        "voidmain.c",
                        "#include <stdlib.h>\n"
                                + c.replace("int main(void)", "void main(void)")
                                        .replace("1) return 1;", "1) return;")
                                        .replace("return 0;\n}", "exit(2);\n}"),
                        "RE",
                        "write int main and return 0"),
                new HandInKind("key.py", python + "input()\n", "RE", "prints the right output and then fails"),
                new HandInKind("anykey.py", python + "input('按任意键')\n", "RE", "prints the right output and then fails"),
                new HandInKind(
                        "uncalled.cpp",
                        "int unused() {}\n" + cpp.replace("<< ways", "<< ways / 2"),
                        "WA",
                        "counts a pair once"),
                new HandInKind(
                        "local.c",
                        c.replace(print, "\n#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"),
                        "WA",
                        "prints nothing"),
                new HandInKind("file.py", "open('in.txt')\n" + python, "RE", "it opens a file"),
                new HandInKind(
                        "zero.c", c.replace(print, "if (place(0, 0)) " + print), "WA", "nothing when the count is 0"),
                new HandInKind(
                        "warmup.c",
                        Files.readString(Fixtures.TESTDATA.resolve("n-queens/submissions/accepted/backtracking.c")),
                        "WA",
                        "pass --problem n-queens"),
                new HandInKind("label.c", c.replace("\"%lld", "\"ways=%lld"), "WA", "extra output around it"),
                new HandInKind("silent.c", c.replace(print, ""), "WA", "prints nothing"),
                new HandInKind(
                        "float.c",
                        c.replace(print, "printf(\"%.1f\", (double) place(0, 0));"),
                        "WA",
                        "print 2, not 2.0"),
                new HandInKind("padded.c", c.replace("%lld", "%02lld"), "WA", "print 2, not 02"),
                new HandInKind(
                        "constant.c", c.replace(print, "puts(\"2\");"), "WA", "the same output, 2, on every test"),
                new HandInKind(
                        "blocked.c",
                        c.replace(
                                print,
                                "int b = 0; for (int i = 0; i < n * n; i++) b += !allowed[i / n][i % n]; printf(\"%lld\", place(0, 0) + b);"),
                        "WA",
                        "only on boards with blocked cells"),
                new HandInKind(
                        "unordered.java",
                        Fixtures.example("wrong_answer/unordered/Main.java"),
                        "WA",
                        "counts a pair once"),
                new HandInKind(
                        "row.py",
                        Fixtures.example("wrong_answer/one_blocked_per_row.py"),
                        "WA",
                        "only the last blocked cell of each row"),
                new HandInKind(
                        "unknown.c",
                        c.replace(print, "printf(\"%lld\", place(0, 0) + n % 2);"),
                        "WA",
                        "expected 0, got 1$"));
    }
}
