package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.suite.Content;
import queens.suite.TestCase;
import queens.support.Message;
import queens.testing.Fixtures;

/** Hand-ins of several files. The right program prints its input. */
class ProjectsTest {
    private static final String C = "#include <stdio.h>\nint main(void) { putchar(getchar()); return 0; }";
    private static final String HELLO = "#include <stdio.h>\nint main(void) { puts(\"hello\"); return 0; }";
    private static final String JAVA =
            "public class Main { void go() throws Exception { System.out.print((char) System.in.read()); }"
                    + " public static void main(String[] a) throws Exception { new Main().go(); } }";

    @TempDir
    Path dir;

    private static TestCase test(String text, boolean sample) {
        return new TestCase(text, sample, Content.of(text), Content.of(text));
    }

    private Judgement judge(Object... files) throws IOException {
        Judging.needsToolFor((String) files[0]);
        try (var judge = Judge.open(Judging.settings().withPreferredWords(List.of("main")))) {
            return judge.judge(
                    Submission.of(Fixtures.write(Files.createTempDirectory(dir, "s"), files)),
                    List.of(test("1", true), test("2", true), test("3", false)),
                    Judging.LIMITS);
        }
    }

    private List<String> notesOfAccepted(Object... files) throws IOException {
        var judgement = judge(files);
        assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(Verdict.AC);
        return judgement.build().notes().stream().map(Message::toString).toList();
    }

    @Test
    void theSamplesOutrankTheNames() throws IOException {
        assertThat(notesOfAccepted("p/main.c", HELLO, "hw.c", C))
                .containsExactly("2 programs: judged hw.c, which does best on the samples, not p/main.c");
        assertThat(notesOfAccepted("a.c", C, "z.c", "#if 0\n" + HELLO + "\n#endif"))
                .hasSize(1);
        assertThat(notesOfAccepted(
                        "test.py", "import a\nprint('tested')", "a.py", "if __name__ == '__main__': print(input())"))
                .containsExactly("2 programs: judged a.py, which does best on the samples, not test.py");
        assertThat(judge("main.c", HELLO, "hw.c", HELLO.replace("hello", "1")).passed())
                .isOne();
    }

    @Test
    void secretTestsHaveNoSayInTheChoice() throws IOException {
        var judgement = judge("v1.c", C, "v2.c", C.replace("getchar()", "getchar() == '1' ? '1' : '2'"));
        assertThat(judgement.passed()).isEqualTo(2);
        assertThat(judgement.build().whichProgram().toString()).isEqualTo("2 programs: judged v2.c, not v1.c");
    }

    @Test
    void aLaterVersionWinsAndACopyLoses() throws IOException {
        assertThat(notesOfAccepted("Main.java", JAVA, "Main(1).java", JAVA))
                .containsExactly("2 programs: judged Main(1).java, not Main.java");
        assertThat(notesOfAccepted("a.c", C, "a - Copy.c", C))
                .containsExactly("2 programs: judged a.c, not a - Copy.c");
        String part = "int next(int c) { return c; }";
        assertThat(notesOfAccepted(
                        "m.c",
                        "int next(int);\n" + C.replace("getchar()", "next(getchar())"),
                        "n.c",
                        part,
                        "n - Copy.c",
                        part))
                .containsExactly("it builds only without n - Copy.c");
    }

    @Test
    void aProgramThatCannotBeTriedIsNotPassedOver() throws IOException {
        var languages = Languages.load(Files.writeString(dir.resolve("l"), "rust.tool = no-such-tool"));
        try (var judge = Judge.open(Judging.settings().withLanguages(languages))) {
            var handIn = Submission.of(Fixtures.write(dir.resolve("s"), "z.c", HELLO, "a.rs", "fn main() {}"));
            assertThat(judge.judge(handIn, List.of(test("1", true)), Judging.LIMITS)
                            .verdict())
                    .isEqualTo(Verdict.JE);
        }
    }

    @Test
    void aCommentUsesNothing() throws IOException {
        assertThat(notesOfAccepted("a.c", "//#include \"z.c\"\n" + HELLO, "z.c", C))
                .containsExactly("2 programs: judged z.c, not a.c");
    }

    @Test
    void pythonAndJavaScriptFoldersAreModules() throws IOException {
        assertThat(notesOfAccepted(
                        "a.py", "import z\nz.go()", "z/__init__.py", "def go(): print(input())", "__init__.py", ""))
                .isEmpty();
        for (String name : List.of("./z", "./z/index.js")) {
            assertThat(notesOfAccepted(
                            "a.js",
                            "require('" + name + "')",
                            "z/index.js",
                            "console.log('' + require('fs').readFileSync(0))"))
                    .isEmpty();
        }
    }

    @Test
    void projectsAsIdesLeaveThem() throws IOException {
        assertThat(notesOfAccepted("src/module-info.java", "module hw {}", "src/hw/Main.java", "package hw; " + JAVA))
                .isEmpty();
        assertThat(notesOfAccepted(
                        "m.cpp",
                        "#include \"t.h\"\n" + C.replace("getchar()", "same(getchar())"),
                        "t.h",
                        "template <class T> T same(T);\n#include \"t.cpp\"",
                        "t.cpp",
                        "template <class T> T same(T t) { return t; }"))
                .isEmpty();
        assertThat(notesOfAccepted("src/main.c", HELLO, "src/bin/hw.c", C)).hasSize(1);
    }

    @Test
    void twoVersionsOfAProjectAreNotMixed() throws IOException {
        String main = "#include \"n.h\"\n" + C.replace("getchar()", "next(getchar())");
        String header = "int next(int);";
        assertThat(notesOfAccepted(
                        "v1/m.c",
                        main,
                        "v1/n.h",
                        header,
                        "v1/n.c",
                        "int next(int c) { return c == '3' ? 0 : c; }",
                        "v2/m.c",
                        main,
                        "v2/n.h",
                        header,
                        "v2/n.c",
                        "int next(int c) { return c; }"))
                .containsExactly("2 programs: judged v2/m.c, not v1/m.c");
        String java = "package hw; " + JAVA.replace("System.in.read()", "Part.next()");
        String part = "package hw; class Part { static int next() throws Exception { return System.in.read(); } }";
        assertThat(notesOfAccepted(
                        "a/hw/Main.java", java, "a/hw/Part.java", part, "b/hw/Main.java", java, "b/hw/Part.java", part))
                .containsExactly("2 programs: judged b/hw/Main.java, not a/hw/Main.java");
    }

    @Test
    void aFoldersNameTellsTheLaterVersion() throws IOException {
        String earlier = C.replace("getchar()", "getchar() == '1' ? '1' : '2'");
        assertThat(notesOfAccepted("x(1)/a.c", C, "x/z.c", earlier)).hasSize(1);
        for (String spare : List.of("old/a.c", "备份/a.c", "a(旧).c")) {
            assertThat(notesOfAccepted("a.c", C, spare, earlier)).hasSize(1);
        }
    }

    @Test
    void theRightProgramIsFoundAmongATermsExercises() throws IOException {
        List<Object> files = new ArrayList<>(List.of("ex0.py", "print(input())"));
        for (int i = 1; i < 10; i++) {
            files.addAll(List.of("ex" + i + ".py", "print('exercise')"));
        }
        assertThat(notesOfAccepted(files.toArray()).get(0)).startsWith("10 programs: judged ex0.py");
    }

    @Test
    void anArrayMaySuitOnlyTheSavedEncoding() throws IOException {
        assertThat(notesOfAccepted("m.cpp", ("char colours[2][3] = {\"黑\", \"白\"};\n" + C).getBytes(Fixtures.GBK)))
                .containsExactly("it builds only in the encoding that it was saved in, not as UTF-8");
    }

    @Test
    void partsAreFoundWhereTheirBuildToolsFindThem() throws IOException {
        String main = C.replace("getchar()", "next(getchar())");
        String part = "int next(int c) { return c; }";
        assertThat(notesOfAccepted("src/m.c", "#include \"n.h\"\n" + main, "include/n.h", part))
                .isEmpty();
        assertThat(notesOfAccepted("m.cpp", "#include \"n.c\"\n" + main, "n.c", part))
                .isEmpty();
        assertThat(notesOfAccepted("m.c", "int next(int);\n" + main, "n.c", part, "unused.h", "#include \"n.c\""))
                .isEmpty();
        assertThat(notesOfAccepted("a.py", "from p import (\n    z,\n)\nz.go()", "p/z.py", "def go(): print(input())"))
                .isEmpty();
    }

    @Test
    void aJavaClassIsFoundWhereJavacFindsIt() throws IOException {
        String main = "package a; " + JAVA.replace("System.in.read()", "Part.next()");
        String part = "class Part { static int next() throws Exception { return System.in.read(); } }";
        assertThat(notesOfAccepted(
                        "a/Main.java",
                        main,
                        "a/Part.java",
                        "package a; " + part,
                        "b/Part.java",
                        "package b; unfinished"))
                .containsExactly("it builds only without b/Part.java");
        assertThat(notesOfAccepted(
                        "a/Main.java",
                        main,
                        "a/Demo.java",
                        "package a; public class Demo { public static void main(String[] a) {} } " + part))
                .containsExactly("2 programs: judged a/Main.java, not a/Demo.java");
    }

    @Test
    void aFolderMayBeCalledProgram() throws IOException {
        assertThat(notesOfAccepted("m.c", "#include \"program/m.h\"\n" + C, "program/m.h", ""))
                .isEmpty();
        assertThat(notesOfAccepted("m.py", "import program.echo", "program/echo.py", "print(input())"))
                .isEmpty();
    }

    @Test
    void aWindowsPathInAnIncludeGetsAHint() throws IOException {
        assertThat(judge("m.c", "#include \"inc\\queen.h\"\n" + C, "inc/Queen.h", "")
                        .build()
                        .why()
                        .toString())
                .startsWith("to include inc/Queen.h, give its path with the same capitals");
    }
}
