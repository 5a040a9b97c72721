package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.cli.terminal.Terminal;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.testing.Needs;

/** A student's way from a statement to a verdict. */
class SamplesTest {
    private static final String SAMPLES = "样例输入 1\n2\u00A02\n\n样例输出 1\n4\n\n样例输入 2\n3 4\n\n样例输出 2\n7\n";

    @TempDir
    Path dir;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(dir.resolve(name).getParent());
        return Files.writeString(dir.resolve(name), text);
    }

    private Path program(String name, String value) throws IOException {
        return write(name, "a, b = map(int, input().split())\nprint(" + value + ")\n");
    }

    private Cli hack(String wrong, String solution, Object... more) throws IOException {
        Path generator = write("gen.py", "import sys\nprint(min(int(sys.argv[2]), 2), 1)\n");
        return Cli.judge(Stream.concat(
                        Stream.of(
                                "hack",
                                program("my.py", wrong),
                                "--solution",
                                program("brute.py", solution),
                                "--generator",
                                generator,
                                "--max-n=2",
                                Cli.AMPLE_TIME,
                                Cli.AMPLE_SEARCH),
                        Stream.of(more))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "GB18030", "UTF-16"})
    void pastedSamplesAreReadInAnyEncodingAndCountAsSamples(String encoding) throws IOException {
        Path file =
                Files.write(dir.resolve("s.txt"), SAMPLES.replace("\n", "\r\n").getBytes(encoding));

        try (var set = TestSet.open(file)) {
            assertThat(set.tests()).hasSize(2).allMatch(TestCase::sample);
            assertThat(set.tests().get(0).input().text()).isEqualTo("2 2\n");
            assertThat(set.tests().get(1).answer().text()).isEqualTo("7\n");
        }
    }

    @Test
    void aWesternNoBreakSpaceAmongAsciiIsASpace() throws IOException {
        try (var set = TestSet.open(
                Files.write(dir.resolve("s.txt"), "Input\n1\u00A02\nOutput\n3\n".getBytes("windows-1252")))) {
            assertThat(set.tests().get(0).input().text()).isEqualTo("1 2\n");
        }
    }

    @Test
    void anotherProblemsInputsAreNotCalledBadBoards() throws IOException {
        write("t/1.in", "1 1\n");
        write("t/2.in", "10 0\n");
        write("t/3.in", "3\n5 1 7\n");

        assertThat(Cli.run("validate", dir.resolve("t")).refusal())
                .contains("--spec")
                .doesNotContain("board");
        assertThat(Cli.run("regenerate", dir.resolve("t")).refusal())
                .contains("--solution")
                .doesNotContain("cells");
        assertThat(Cli.run("validate", dir.resolve("t"), "--problem=2n-queens").expect(1))
                .contains("not a board");
    }

    @Test
    void anOutputFileLeftBesideIsNamedAndDoesNotHideSamples() throws IOException {
        write("output.txt", "5\n");
        try (var set = TestSet.open(write("input.txt", SAMPLES))) {
            assertThat(set.tests()).hasSize(2);
        }
        try (var set = TestSet.open(write("input.txt", "2 2\n"))) {
            assertThat(set.notes()).singleElement().asString().contains("taken from output.txt");
        }
    }

    @Test
    void samplesGiveAVerdictAndASpecWithNoWordOfQueens() throws IOException {
        Path samples = write("s.txt", SAMPLES);

        Cli run = Cli.judge("check", program("my.py", "a * b"), "--tests", samples, Cli.AMPLE_TIME);

        assertThat(run.expect(1)).contains("Smallest failed test: sample2", "1 of 2");
        assertThat(run.err()).isEmpty();
        assertThat(Cli.run("spec", samples).expect(0)).doesNotContain("样例");
    }

    @Test
    void aLoneInputShowsTheOutputAndIsJudgedOnlyWithAnAnswer() throws IOException {
        Path input = write("1.in", "20 22\n");
        Path sum = program("class/sum.py", "a + b");

        assertThat(Cli.judge("check", sum, "--tests", input, Cli.AMPLE_TIME).expect(0))
                .contains("    42\n", "Not judged")
                .doesNotContain("accepted");
        assertThat(Cli.judge("check", program("crash.py", "a // 0"), "--tests", input, Cli.AMPLE_TIME)
                        .expect(1))
                .contains("The run failed", "line 2");
        assertThat(Cli.judge("grade", sum.getParent(), "--tests", input).refusal())
                .contains("one input with no answer");
        assertThat(Cli.judge("check", sum, "--tests", input, "--json", "-").refusal())
                .contains("one input with no answer");

        write("1.out", "43\n");
        assertThat(Cli.judge("check", sum, "--tests", input, Cli.AMPLE_TIME).expect(1))
                .contains("WA", "43");
    }

    @Test
    void aBuiltInProblemAnswersALoneInput() throws IOException {
        Cli run = Cli.judge(
                "check",
                write("q.py", "print(91)"),
                "--tests",
                write("n.txt", "8\n"),
                "--problem=n-queens",
                Cli.AMPLE_TIME);

        assertThat(run.expect(1)).contains("WA", "92");
    }

    @Test
    void onlyTestsWithASolvedBoardAreWarnedOfAsDamaged() throws IOException {
        for (int test = 1; test <= 3; test++) {
            write("t/" + test + ".in", "4\n" + "1 1 1 1\n".repeat(test + 1));
            write("t/" + test + ".ans", "2\n");
        }
        Path two = write("two.py", "print(2)");
        assertThat(Cli.judge("check", two, "--tests", dir.resolve("t"), Cli.AMPLE_TIME)
                        .err())
                .contains("are boards");

        write("t/3.ans", "16\n");
        assertThat(Cli.judge("check", two, "--tests", dir.resolve("t"), Cli.AMPLE_TIME)
                        .err())
                .isEmpty();
    }

    @Test
    void aHackTriesTheSamplesTooAndAddsToAPlainFolder() throws IOException {
        Path samples = write("s.txt", SAMPLES);
        Path folder = dir.resolve("mine");

        assertThat(hack("a + b - (a == 3)", "a + b", "--tests", samples, "--add-to", folder)
                        .expect(1))
                .contains("WA on the test sample2")
                .doesNotContain("another problem", "board");
        hack("a + b - (a == 1)", "a + b", "--add-to", folder).expect(1);

        assertThat(folder.resolve("1.in")).hasContent("3 4");
        assertThat(folder.resolve("1.ans")).hasContent("7");
        assertThat(folder.resolve("2.in")).hasContent("1 1");
        assertThat(folder.resolve("2.ans")).hasContent("2");
    }

    @Test
    void aSolutionThatFailsASampleJudgesNothing() throws IOException {
        assertThat(hack("a + b", "a * b", "--tests", write("s.txt", SAMPLES)).refusal())
                .contains("on sample2, the solution prints \"12\", but the answer is \"7\"");
    }

    @Test
    void theInputThatTheSolutionFailsOnIsShownAndSaved() throws IOException {
        Cli run = hack("a + b", "a // 0");

        run.expect(3);
        assertThat(run.err()).contains("The solution failed on this input:\n    2 1");
        Path saved = Path.of(run.err().replaceFirst("(?s).*The whole input is in (.*)\\.\\s*", "$1"));
        assertThat(saved).hasContent("2 1");
        Files.delete(saved);
    }

    @Test
    void anExceptionIsShownWithOneFullStopAndNoPathOfTheCache() throws IOException {
        Path source = write("my.py", "import os\nraise OSError('no ' + os.path.abspath('in.txt') + ' here.')\n");

        assertThat(Cli.judge("check", source, "--tests", write("s.txt", SAMPLES), Cli.AMPLE_TIME)
                        .expect(1))
                .contains("stops the program: OSError: no in.txt here.\n")
                .doesNotContain("/work/");
    }

    @Test
    void aHeaderThatTheSandboxHidesNamesTheSettingThatAllowsIt() throws IOException {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        Path library = write("lib/four.h", "#define FOUR 4\n").getParent();
        Path source =
                write("src/a.c", "#include <four.h>\n#include <stdio.h>\nint main(void) { printf(\"%d\", FOUR); }\n");
        Path samples = write("s.txt", "Input\nOutput\n4\n");
        String flags = "c.flags = -I" + library + "\n";

        assertThat(Cli.run("check", source, "--tests", samples, "--languages", write("l", flags))
                        .expect(1))
                .contains("the sandbox", "c.reads");
        Cli.run(
                        "check",
                        source,
                        "--tests",
                        samples,
                        "--languages",
                        write("l", flags + "c.reads = " + library),
                        Cli.AMPLE_TIME)
                .expect(0);
    }

    @Test
    @Timeout(600)
    void aWatchOutlivesBrokenFilesAndRunsOnEachSave() throws Exception {
        Path source = write("my.py", "print(");
        write("s.txt", SAMPLES);
        Path lab = write("lab.yaml", "problems:\n  - {tests: s.txt}\n");
        var screen = new ByteArrayOutputStream();
        var terminal = new Terminal(InputStream.nullInputStream(), screen, screen, Terminal.Screen.NONE);
        var watch = new Thread(() -> Main.run(
                terminal,
                "check",
                source.toString(),
                "--assignment=" + lab,
                "--watch",
                Cli.AMPLE_TIME,
                "--no-sandbox=" + !Cli.HAS_SANDBOX));
        watch.start();
        try {
            awaitRound(screen, "CE");
            program("my.py", "a + b");
            awaitRound(screen, "2 of 2");
            write("s.txt", SAMPLES + "样例输入 3\n5 5\n");
            awaitRound(screen, "has no output");
            write("s.txt", SAMPLES + "样例输入 3\n5 5\n样例输出 3\n10\n");
            awaitRound(screen, "3 of 3");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    private static void awaitRound(ByteArrayOutputStream screen, String words) throws InterruptedException {
        while (!screen.toString(UTF_8).matches("(?s).*" + words + ".*Waiting for the next save.*")) {
            Thread.sleep(20);
        }
    }
}
