package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.RequestException;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Sources as people hand them in. Each program should print ok. */
class SourcesTest {
    private static final String C = "#include <stdio.h>\n// 输出\nint main(void) { puts(\"ok\"); return 0; }";

    @TempDir
    Path dir;

    private Judgement judge(JudgeSettings settings, Object... files) throws IOException {
        Judging.needsToolFor((String) files[0]);
        Path folder = Fixtures.write(Files.createTempDirectory(dir, "s"), files);
        try (var judge = Judge.open(settings)) {
            return judge.judge(
                    Submission.of(files.length == 2 ? folder.resolve((String) files[0]) : folder),
                    List.of(Judging.test("\uFEFF1\r\n", "\uFEFFok\r\n")),
                    Judging.LIMITS);
        }
    }

    private Judgement judge(Object... files) throws IOException {
        return judge(Judging.settings(), files);
    }

    private Build accepted(Object... files) throws IOException {
        var judgement = judge(files);
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.AC);
        return judgement.build();
    }

    private JudgeSettings with(String properties) throws IOException {
        return Judging.settings()
                .withLanguages(Languages.load(Files.writeString(dir.resolve("l.properties"), properties)));
    }

    @Test
    void anyEncodingAndName() throws IOException {
        accepted("-o.C", ("\uFEFF" + C).getBytes(UTF_16LE));
        accepted("@x.c.txt", C.replace("\n", "\r\n").getBytes(Fixtures.GBK));
        accepted(
                "random.PY",
                "# -*- coding: gbk -*-\nimport random\nif len('皇后') == 2 and input() == '1': print('ok')"
                        .getBytes(Fixtures.GBK));
    }

    @Test
    void javaStartsWhereverMainIs() throws IOException {
        accepted(
                "a b.java",
                "package 蓝桥.练习; class H { void main(int x) {} } public class 二N皇后 { public static void main(String... a) { System.out.print(\"ok\"); } }"
                        .getBytes(Fixtures.GBK));
        accepted(
                "N.java",
                "public class O { static class I { public static void main(String a[]) { System.out.print(\"ok\"); } } }");
        accepted(
                "src/p/App.java",
                "package p; public class App { public static void main(String[] a) { System.out.print(new Solver().s() + Extra.e); } }",
                "src/p/Solver.java",
                "package p; class Solver { String s() { return \"o\"; } public static void main(String[] a) {} }",
                "src/p/Misc.java",
                "package p; class Extra { static String e = \"k\"; }",
                "target/generated/Z.java",
                "class Z { public static void main(String[] a) {} }");
    }

    @Test
    void severalFilesMakeOneProgram() throws IOException {
        accepted(
                "main.cpp",
                "#include \"s.h\"\n#include \"text.cpp\"\nint main() { say(text()); }",
                "s.h",
                "void say(const char *);",
                "s.cpp",
                "#include <cstdio>\nvoid say(const char *s) { puts(s); }",
                "text.cpp",
                "const char *text() { return \"ok\"; }");
        accepted("a.py", "from z import word\nprint(word)", "z.py", "word = 'ok'");
        assertThat(accepted("main.c", C, "notes.c", "not code").notes())
                .map(Message::toString)
                .containsExactly("it builds only without notes.c");
        assertThat(accepted("v2.c", "int main(void) {}", "v10.c", C).notes())
                .map(Message::toString)
                .containsExactly("2 programs: judged v10.c, not v2.c");
    }

    @Test
    void fallsBackToAStandardThatWorksUnlessOneIsPinned() throws IOException {
        String data =
                "#include <iostream>\nusing namespace std;\nint data[9];\nint main() { cout << \"ok\" + data[0]; }";
        assertThat(accepted("data.cpp", data).notes())
                .map(Message::toString)
                .containsExactly("it does not compile under gnu++17, so it was judged under gnu++14");
        assertThat(accepted(
                                "new.cpp",
                                "#include <cstdio>\nconsteval int f() { return 0; }\nint main() { puts(\"ok\" + f()); }")
                        .notes()
                        .get(0)
                        .toString())
                .endsWith("gnu++20");
        assertThat(judge(with("cpp.standards = c++17"), "data.cpp", data).verdict())
                .isEqualTo(Verdict.CE);
    }

    @Test
    void thePrecompiledHeaderNeverChangesWhatCompiles() throws IOException {
        Needs.linux();
        accepted(
                "a.cpp",
                "/* c */ #include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { std::cout << \"ok\"; }");
        accepted(
                "b.cpp",
                "#define NDEBUG\n#include <bits/stdc++.h>\nint main() { assert(false); std::cout << \"ok\"; }");
        assertThat(judge(
                                with("cpp.standards = gnu++17"),
                                "c.cpp",
                                "#include <cstdio>\nint main() { std::vector<int> v; }")
                        .verdict())
                .isEqualTo(Verdict.CE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            my file.c  | int main(void) {/  return x;/}             | my file.c:2:
            Hw 1.java  | class A {/ int x = y; void main() {} }     | Hw 1.java:2: error
            hw.py      | x = 1/print(x                              | hw.py:2: SyntaxError
            hw.js      | let x;/let x;                              | hw.js:2: SyntaxError
            q.c        | int main(void) {/puts(“ok”);/}             | line 2 has “: retype curly quotes
            q.c        | Here is my homework:/int main(void) {}     | line 1 is prose
            q.c        | 解题思路如下/int main(void) {}              | line 1 is prose
            q.c        | int solve(void) { return 0; }              | there is no main function
            Q.java     | class Q {}                                 | there is no main function
            q.c        | using namespace std;/int main() {}         | this is C++
            q.c        | #include <cstdio>/int main() {}            | this is C++
            q.c        | #include <conio.h>/int main(void) {}       | conio.h exists only on Windows
            q.c        | int main(void) { scanf_s(""); }            | scanf_s exists only on Windows
            q.cpp      | #include "stdafx.h"/int _tmain() {}        | stdafx.h exists only on Windows
            homework   | int main(void) {}                          | the language of homework is unknown
            """)
    void aCompileErrorPointsAtTheStudentsOwnFile(String name, String source, String message) throws IOException {
        var build = judge(name, source.replace('/', '\n')).build();
        assertThat(build.verdict()).isEqualTo(Verdict.CE);
        assertThat(build.why().toString()).contains(message);
        assertThat(build.log()).doesNotContain("queens_source");
    }

    @Test
    void aChineseNameIsNotProse() throws IOException {
        assertThat(judge("a.py", "for 行 in [1]\n  pass").build().why().toString())
                .startsWith("a.py:1: SyntaxError");
    }

    @Test
    void aProgramMayRaiseItsStackLimit() throws IOException {
        Needs.linux();
        Needs.that(
                Files.readString(Path.of("/proc/self/limits")).matches("(?s).*stack size +\\S+ +unlimited.*"),
                "an unlimited hard stack limit");
        accepted("a.py", "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\nprint('ok')");
    }

    @Test
    void aUsersFileAddsPascalAndChangesFactors() throws IOException {
        var languages = Languages.load(
                Fixtures.ROOT.resolve("checker/src/test/resources/languages/released-pascal.properties"));
        assertThat(languages.of("a.py").orElseThrow().timeLimit(Limits.DEFAULT)).hasSeconds(10);
        var judgement = judge(
                Judging.settings().withLanguages(languages),
                "a.pas",
                "var n: integer; begin readln(n); if n = 1 then writeln('ok') end.");
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.AC);
    }

    @ParameterizedTest
    @CsvSource({
        "cpp.flgs=-O0,unknown key cpp.flgs",
        "ruby.run=x,ruby.extensions must be set",
        "c.time_factor=fast,c.time_factor must be",
        "c.run={nope},unknown placeholder",
        "c.flags={flags},refers to itself"
    })
    void aBadLanguagesFileIsRefused(String text, String message) {
        assertThatThrownBy(() -> with(text))
                .isInstanceOf(RequestException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c.tool = no-such-compiler",
                "c.flags = --no-such-flag",
                "c.run = /no/such/runtime",
                "c.run = {tool} --fails-to-start"
            })
    void aBrokenToolchainIsTheJudgesFault(String properties) throws IOException {
        assertThat(judge(with(properties), "a.c", C).verdict()).isEqualTo(Verdict.JE);
    }

    @Test
    void takesAReadyExecutableOrScript() throws Exception {
        Needs.posix();
        Fixtures.write(dir, "a.c", C);
        assertThat(new ProcessBuilder("gcc", "a.c", "-o", "a")
                        .directory(dir.toFile())
                        .start()
                        .waitFor())
                .isZero();
        assertThat(accepted("a.out", Files.readAllBytes(dir.resolve("a"))).languageId())
                .isEqualTo("executable");
        accepted("run", "#!/bin/sh\nread n; echo ok");
        assertThat(judge("a.exe", "MZ\0\0").build().why().toString()).contains("another system");
    }
}
