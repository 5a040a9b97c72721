package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** The built jar and its launcher, as a user runs them. */
class EndToEndIT {
    private static final Path EXAMPLES = Fixtures.TESTDATA.resolve("2n-queens/submissions");
    private static final String SANDBOX = Cli.HAS_SANDBOX ? "--jobs=2" : "--no-sandbox";

    @TempDir
    Path dir;

    @Test
    void generatesDamagesAndRegenerates() throws Exception {
        Shell.jar(dir, "generate", "--out", "t", "--seed", 7).expect(0);
        var whole = Fixtures.snapshot(dir);
        Fixtures.write(dir, "t/sample/01-open.ans", "5\n");
        Files.delete(dir.resolve("t/secret/03-open.ans"));
        assertThat(Shell.jar(dir, "regenerate", "t", "--check").expect(1))
                .contains("sample/01-open.ans: 5 -> 2", "secret/03-open.ans: missing -> 0");
        Shell.jar(dir, "regenerate", "t").expect(0);
        assertThat(Fixtures.snapshot(dir)).isEqualTo(whole);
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
        assertThat(Shell.jar(dir, "check", SANDBOX, EXAMPLES.resolve("accepted/" + right))
                        .expect(0))
                .contains("30 of 30");
        assertThat(Shell.jar(dir, "check", SANDBOX, EXAMPLES.resolve("wrong_answer/" + wrong))
                        .expect(1))
                .contains("WA (wrong answer)");
    }

    @Test
    void theLauncherWorksThroughALinkInAnAsciiLocale() throws Exception {
        Needs.posix();
        Files.createSymbolicLink(dir.resolve("q"), Shell.QUEENS);
        String script =
                "name=$(printf '\\345\\274\\240 \\344\\270\\211.java'); cp \"$1\" \"$name\"; LC_ALL=C ./q check \"$name\" \"$2\"";
        assertThat(Shell.run(dir, "sh", "-c", script, "sh", EXAMPLES.resolve("accepted/Main.java"), SANDBOX)
                        .expect(0))
                .contains("张 三.java (Java)")
                .doesNotContain("\033");
    }

    @Test
    void aClosedPipeEndsAListingQuietly() throws Exception {
        Needs.posix();
        assertThat(Shell.run(dir, "sh", "-c", "\"$0\" solve --size 16 --list | head -n 2000 | wc -l", Shell.QUEENS))
                .extracting(run -> run.out().strip(), Cli::err)
                .containsExactly("2000", "");
    }

    @Test
    void tooLittleMemoryIsAClearMessage() throws Exception {
        assertThat(Shell.run(dir, Shell.java(), "-Xmx12m", "-jar", Shell.jar(), "solve", "--size", 15)
                        .refusal())
                .contains("not enough memory");
    }

    @Test
    void aFullDiskLeavesNoHalfWrittenFile() throws Exception {
        Needs.linux();
        var before = Fixtures.snapshot(Fixtures.write(dir, "1.in", Fixtures.OPEN_4, "1.out", "7"));
        assertThat(Shell.run(
                                dir,
                                "sh",
                                "-c",
                                "(ulimit -f 0; \"$0\" -XX:-UsePerfData -jar \"$1\" regenerate . --problem 2n-queens; echo \"exit $?\") 2>&1 | cat",
                                Shell.java(),
                                Shell.jar())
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
        String out = Shell.run(
                        dir,
                        "env",
                        one,
                        other,
                        Shell.QUEENS,
                        "check",
                        EXAMPLES.resolve("wrong_answer/one_colour.c"),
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
        assertThat(Shell.run(dir, "sh", "-c", "\"$0\" solve --size 4 >/dev/full", Shell.QUEENS)
                        .refusal())
                .contains("cannot write to standard output");
    }
}
