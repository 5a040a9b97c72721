package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static queens.cli.Course.RIGHT;
import static queens.cli.Course.WRONG;
import static queens.cli.Course.scores;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.TestSet;
import queens.testing.Fixtures;

/** Forgiveness and flags, through the commands. */
class LenientTest {
    private static final String PROMPTS = RIGHT.replace("\"2\"", "\"请输入n(n<=8):共2种\"");

    @TempDir
    Path dir;

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a.c   | scanf_s     | #include <stdio.h>~int main() { char s[9], c; int k; scanf_s("%s %c%*d %d", s, 9, &c, 1, &k); printf_s("%d", s[0] - c - k); }
        a.cpp | sprintf_s   | #include <cstdio>~int main() { char s[9], t[9]; gets_s(s); sprintf_s(t, "%d", (s[0] - 48) / 2); strcpy_s(s, 9, t); puts(s); }
        a.cpp | pch.h       | #include "pch.h"~int _tmain(int argc, _TCHAR* argv[]) { printf("2"); }
        a.c   | conio.h     | #include <conio.h>~int main() { printf("2"); _getch(); }
        a.cpp | Windows.h   | #include <Windows.h>~#include <iostream>~int main() { DWORD t = GetTickCount(); Sleep(9000); std::cout << 2; system("pause"); }
        a.cpp | __int64     | #include <cstdio>~int main() { unsigned __int64 n = -1; scanf("%I64u", &n); printf("%I64u", n / 2); }
        a.cpp | void main   | #include <cstdio>~void main(int c, char **v) { puts("2"); return; }
        a.cpp | <string.h>  | #include <iostream>~int main() { std::cout << strlen("ab"); }
        a.cpp | Stdio.H     | #include <Stdio.H>~#include <sys\\types.h>~int main() { puts("2"); }
        a.cpp | itoa        | #include "stdafx.h"~#include <cstring>~int main() { char s[40]; itoa(-1, s, 16); if (strcmp(s, "ffffffff")) return 1; _itoa_s(-12, s, 10); puts(strcmp(strrev(s), "21-") + stricmp("aB", "Ab") ? "" : _itoa(2, s, 3)); }
        a.c   | ltoa        | #include <stdio.h>~void itoa(int n) { printf("%d", n); }~int main() { char s[40]; ltoa(5, s, 2); itoa(s[0] + s[2] - 96); }
        a.cpp | used (go)   | #include <conio.h>~#define N 2~int k;~struct S { static int go(int n); };~int S::go(int n) { if (n == N) return k++; if (n < 0) return go(0); for (int i = 0; i < 2 - n; i++) go(n + 1); }~int main() { S::go(-1); printf("%d", k); }
        a.py  | input()       | import sys~sys.stdin.read()~print(2)~input("按回车退出")
        a.py  | getch()     | import msvcrt~print(2)~msvcrt.getch()
        """)
    void codeForWindowsIsBuiltAsItWasMeant(String name, String habit, String source) throws IOException {
        var row = new Course(dir)
                .handIn(1, name, source.replace('~', '\n'))
                .rows("--lenient")
                .get(0);
        assertThat(row).containsEntry("verdict", "AC");
        assertThat(row.get("message")).contains(habit, "a contest judge would say");
    }

    @Test
    void anIncludeMayHaveAnotherCaseOrBackslashes() throws IOException {
        var course = new Course(dir)
                .handIn(
                        1,
                        "amy/main.cpp",
                        "#include <cstdio>\n#include \"Lib\\Calc.h\"\nint main() { printf(\"%d\", two()); }",
                        "amy/lib/calc.h",
                        "inline int two() { return 2; }");
        assertThat(scores(course.rows())).isEqualTo("amy=0");
        assertThat(scores(course.rows("--lenient"))).isEqualTo("amy=100");
    }

    @Test
    void aMissingReturnIsNotForgivenIfItsValueIsUsed() throws IOException {
        String start = "#include <cstdio>\n#include <cstdlib>\nint k;\nint set() { if (k) return 1; k = 2; }\n";
        var rows = new Course(dir)
                .handIn(
                        1,
                        "a.cpp",
                        start + "int main() { if (set() == 0) printf(\"%d\", k); abort(); }",
                        "b.cpp",
                        start + "int main() { set(); int (*f)() = set; printf(\"%d\", f() + k); abort(); }")
                .rows("--lenient");
        assertThat(scores(rows)).isEqualTo("a=0 b=0");
        assertThat(rows)
                .allSatisfy(row -> assertThat(row.get("message"))
                        .contains("without a return")
                        .doesNotContain("forgiven"));
    }

    @Test
    void aMissingReturnIsNamedForATimeOutOnAnyProblem() throws IOException {
        Fixtures.write(
                dir,
                "t/1.in",
                "1 2\n",
                "t/1.out",
                "3\n",
                "a.cpp",
                "int add(int n) { if (n < 9) return 1; }\nint main(int n, char **) { add(n); for (volatile int i = 1; i;); }");
        assertThat(Cli.judge("check", dir.resolve("a.cpp"), "--tests", dir.resolve("t"), "--time-limit", "0.2")
                        .out())
                .contains("TLE", "Why: likely cause: ", "add(int)", "without a return");
    }

    @Test
    void reportsShowTheOutputAsItWasPrinted() throws IOException {
        Fixtures.write(
                dir,
                "t/1.in",
                "Ann\n",
                "t/1.out",
                "Hello, Ann, and welcome\n",
                "a.py",
                "print('Hello, %s and welcome' % input('Who? '))");
        var run = Cli.judge(
                "check",
                dir.resolve("a.py"),
                "--tests",
                dir.resolve("t"),
                "--lenient",
                "--json",
                dir.resolve("r.json"),
                "--html",
                dir.resolve("r.html"));
        String json = Files.readString(dir.resolve("r.json")).replace("\\\"", "\"");
        assertThat(List.of(
                        run.out(),
                        json,
                        Jsoup.parse(dir.resolve("r.html").toFile()).text()))
                .allSatisfy(report ->
                        assertThat(report).contains("Who? Hello, Ann and welcome", "expected \"Ann,\", got \"Ann\""));
    }

    @Test
    void aSecondValueIsNotForgivenAndTheRowSaysSo() throws IOException {
        var rows = new Course(dir)
                .handIn(1, "a.py", "n = int(input().split()[0])\nprint('max =', n * n, 'min =', n // 2)")
                .rows("--lenient");
        assertThat(scores(rows)).isEqualTo("a=0");
        assertThat(rows.get(0).get("message")).contains("not forgiven, because it has a second value");
    }

    @Test
    void thePenaltyIsTakenOnceAndOnlyFromTheForgiven() throws IOException {
        var course = new Course(dir)
                .handIn(
                        1,
                        "a.c",
                        RIGHT,
                        "b.c",
                        "#include <conio.h>\n" + PROMPTS,
                        "c.c",
                        WRONG,
                        "d.c",
                        PROMPTS.replace("共2", "共3"));
        assertThat(course.grade().out()).contains("--lenient would raise the score of 1 student,");
        var rows = course.rows("--lenient", "--lenient-penalty", "10", "--student-pages", dir.resolve("back"));
        assertThat(scores(rows)).isEqualTo("a=100 b=90 c=0 d=0");
        assertThat(rows.get(3).get("message")).startsWith("expected 2, got 3");
        assertThat(dir.resolve("back/b.html"))
                .content(UTF_8)
                .contains("Final mark: 90", "conio.h", "the last number", "would say CE")
                .doesNotContain("queens_windows");
        assertThat(course.grade("--lenient-penalty", "10").refusal()).contains("needs --lenient");
    }

    @Test
    void checkIsStrictUnlessAsked() throws IOException {
        Path program = Files.writeString(new Course(dir).dir.resolve("a.c"), PROMPTS);
        Cli.judge("check", program, "--tests", dir.resolve("tests")).expect(1);
        assertThat(Cli.judge(
                                "check",
                                program,
                                "--tests",
                                dir.resolve("tests"),
                                "--lenient",
                                "--lenient-penalty",
                                "5",
                                "--csv",
                                "-")
                        .csv(0)
                        .get(0))
                .containsEntry("score", "95");
    }

    @Test
    void flagsAreForTheTeacherAlone() throws IOException {
        var table = new StringBuilder("import sys\nprint('count:', {");
        try (var tests = TestSet.open(Fixtures.TESTDATA.resolve("2n-queens"))) {
            for (var test : tests.tests()) {
                table.append("'%s': %s,"
                        .formatted(
                                test.input().text().replaceAll("\\s", ""),
                                test.answer().text().strip()));
            }
        }
        String honest = Fixtures.example("accepted/backtracking.c");
        Fixtures.write(
                dir.resolve("c"),
                "amy.c",
                honest,
                "bob.c",
                honest.replace("ways", "total").replace("\n", "\n\n"),
                "cat.cpp",
                Fixtures.example("accepted/bitmask.cpp"),
                "dan.py",
                table + "}.get(''.join(sys.stdin.read().split()), 0))");
        var rows = Cli.judge(
                        "grade", dir.resolve("c"), "--lenient", "--csv", "-", "--student-pages", dir.resolve("back"))
                .csv(0);
        assertThat(rows)
                .extracting(row -> row.get("score") + " " + row.get("flags") + " " + row.get("similar_to"))
                .containsExactly("100 similar bob", "100 similar amy", "100  ", "100 fresh-input ");
        assertThat(Fixtures.snapshot(dir.resolve("back")).values())
                .noneMatch(page -> page.contains("alike") || page.contains("fresh input"));
        assertThat(Cli.judge("grade", dir.resolve("c"), "--lenient").out())
                .contains("These tests are public", "100% alike: amy and bob", "dan: it passes every test");
    }
}
