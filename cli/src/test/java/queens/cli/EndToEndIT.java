package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** The built jar and its launcher, as an ordinary user runs them. */
class EndToEndIT {
    private static final String SANDBOX = Cli.HAS_SANDBOX ? "--jobs=2" : "--no-sandbox";

    private static OrdinaryUser user;

    @TempDir
    Path dir;

    @BeforeAll
    static void logIn(@TempDir Path home) throws Exception {
        user = new OrdinaryUser(home);
    }

    private static Path example(String name) {
        return user.checkout.resolve("testdata/2n-queens/submissions").resolve(name);
    }

    @Test
    void gradesReadOnlyHandInsAndThenGradesThemAgain() throws Exception {
        Fixtures.write(
                dir,
                "class/amy.c",
                Course.RIGHT,
                "class/bob.c",
                Course.WRONG,
                "t/1.in",
                Fixtures.OPEN_4,
                "t/1.ans",
                "2");
        for (String name : List.of("class/amy.c", "class/bob.c", "t/1.in", "t/1.ans")) {
            dir.resolve(name).toFile().setReadOnly();
        }
        for (int run = 0; run < 2; run++) {
            assertThat(user.runJar(
                                    dir,
                                    "grade",
                                    "class",
                                    "--tests",
                                    "t",
                                    "--csv",
                                    "marks.csv",
                                    "--student-pages",
                                    "pages",
                                    SANDBOX)
                            .expect(0))
                    .contains("1 of 2 accepted");
        }
        assertThat(dir.resolve("marks.csv")).content(UTF_8).contains("amy", "bob");
    }

    @Test
    void theLauncherLoadsQueensFromItsClassArchive() throws Exception {
        Needs.posix();
        assertThat(user.run(dir, "env", "QUEENS_JAVA_OPTS=-Xlog:class+load", user.queens(), "--version")
                        .expect(0)
                        .lines())
                .filteredOn(line -> line.contains(" queens.cli.Main "))
                .singleElement()
                .asString()
                .endsWith("source: shared objects file");
    }

    /** A service's account, or a container's, often has such a home. */
    @ParameterizedTest
    @ValueSource(strings = {"locked", "locked/absent"})
    void aHomeThatCannotBeWrittenIsNoObstacle(String home) throws Exception {
        Needs.posix();
        Files.createDirectory(dir.resolve("locked")).toFile().setReadOnly();
        user.run(
                        dir,
                        "env",
                        "HOME=" + dir.resolve(home),
                        user.queens(),
                        "check",
                        example("accepted/backtracking.c"),
                        SANDBOX,
                        Cli.AMPLE_TIME)
                .expect(0);
        assertThat(dir.resolve("locked")).isEmptyDirectory();
    }

    @Test
    void generatesDamagesAndRegenerates() throws Exception {
        user.runJar(dir, "generate", "--out", "t", "--seed", 7).expect(0);
        var whole = Fixtures.snapshot(dir);
        Fixtures.write(dir, "t/sample/01-open.ans", "5\n");
        Files.delete(dir.resolve("t/secret/03-open.ans"));
        assertThat(user.runJar(dir, "regenerate", "t", "--check").expect(1))
                .contains("sample/01-open.ans: 5 -> 2", "secret/03-open.ans: missing -> 0");
        user.runJar(dir, "regenerate", "t").expect(0);
        var mended = Fixtures.snapshot(dir);
        assertThat(mended.remove("t/sample/01-open.ans.bak")).isEqualTo("5\n");
        assertThat(mended).isEqualTo(whole);
    }

    @ParameterizedTest
    @CsvSource({
        "backtracking.c,one_colour.c",
        "bitmask.cpp,white_ignores_board.cpp",
        "Main.java,unordered/Main.java",
        "pairs.py,one_blocked_per_row.py"
    })
    void judgesARightAndAWrongProgram(String right, String wrong) throws Exception {
        if (right.endsWith(".py")) {
            Needs.program("python3");
        }
        assertThat(user.runJar(dir, "check", SANDBOX, Cli.AMPLE_TIME, example("accepted/" + right))
                        .expect(0))
                .contains("30 of 30");
        assertThat(user.runJar(dir, "check", SANDBOX, Cli.AMPLE_TIME, example("wrong_answer/" + wrong))
                        .expect(1))
                .contains("WA (wrong answer)");
    }

    @Test
    void theLauncherWorksThroughALinkInAnAsciiLocale() throws Exception {
        Needs.posix();
        Files.createSymbolicLink(dir.resolve("q"), user.queens());
        String script =
                "name=$(printf '\\345\\274\\240 \\344\\270\\211.java'); cp \"$1\" \"$name\"; LC_ALL=C ./q check \"$name\" \"$2\" \"$3\"";
        assertThat(user.run(dir, "sh", "-c", script, "sh", example("accepted/Main.java"), SANDBOX, Cli.AMPLE_TIME)
                        .expect(0))
                .contains("张 三.java (Java)")
                .doesNotContain("\033");
    }

    @Test
    void aClosedPipeEndsAListingQuietly() throws Exception {
        Needs.posix();
        assertThat(user.run(dir, "sh", "-c", "\"$0\" solve --size 16 --list | head -n 2000 | wc -l", user.queens()))
                .extracting(run -> run.out().strip(), Cli::err)
                .containsExactly("2000", "");
    }

    @Test
    void tooLittleMemoryIsAClearMessage() throws Exception {
        assertThat(user.run(dir, Shell.java(), "-Xmx12m", "-jar", user.jar(), "solve", "--size", 15)
                        .refusal())
                .contains("not enough memory");
    }

    @Test
    void aFullDiskLeavesNoHalfWrittenFile() throws Exception {
        Needs.linux();
        var before = Fixtures.snapshot(Fixtures.write(dir, "1.in", Fixtures.OPEN_4, "1.out", "7"));
        assertThat(user.run(
                                dir,
                                "sh",
                                "-c",
                                "(ulimit -f 0; \"$0\" -XX:-UsePerfData -jar \"$1\" regenerate . --force --problem 2n-queens; echo \"exit $?\") 2>&1 | cat",
                                Shell.java(),
                                user.jar())
                        .out())
                .contains("cannot write", "exit 2");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "LC_ALL=zh_CN.UTF-8,LANG=C,true",
        "LC_ALL=C,QUEENS_LANG=zh,true",
        "LC_ALL=zh_CN.UTF-8,QUEENS_LANG=en,false"
    })
    void pagesFollowTheEnvironmentAndCsvDoesNot(String one, String other, boolean chinese) throws Exception {
        Needs.posix();
        String out = user.run(
                        dir,
                        "env",
                        one,
                        other,
                        user.queens(),
                        "check",
                        example("wrong_answer/one_colour.c"),
                        "--html",
                        "a.html",
                        "--csv",
                        "a.csv",
                        SANDBOX)
                .expect(1);
        assertThat(List.of(out, Files.readString(dir.resolve("a.html"))))
                .allMatch(text -> text.contains("答案错误") == chinese);
        assertThat(dir.resolve("a.csv")).content(UTF_8).contains("counts one colour only");
    }

    @Test
    void outputThatAFullDiskLosesIsAFailure() throws Exception {
        Needs.linux();
        assertThat(user.run(dir, "sh", "-c", "\"$0\" solve --size 4 >/dev/full", user.queens())
                        .refusal())
                .contains("cannot write to standard output");
    }
}
