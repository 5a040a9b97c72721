package queens.workbench.export.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Interaction;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.testing.Fixtures;

/** Runs the scripts as a judge would, since queens itself looks through them. */
class WrapperScriptsTest {
    /** Says and exits with what the output tells it to. */
    private static final String ECHO = """
import sys
status, message = open(sys.argv[2]).read().split(" ", 1)
sys.stderr.write(message)
sys.exit(int(status))
""";

    @TempDir
    Path dir;

    private static SetterProgram program(String source) {
        return new SetterProgram(
                "a b.py",
                List.copyOf(FileTree.of(Map.of("a b.py", source.getBytes(UTF_8)))
                        .files()
                        .values()),
                List.of());
    }

    private int run(Map<String, Content> files, String folder, String input, List<String> arguments) throws Exception {
        for (var file : files.entrySet()) {
            Fixtures.write(dir, file.getKey(), file.getValue().read());
        }
        Fixtures.write(dir, "stdin", input);
        var command = Stream.concat(Stream.of("sh", dir.resolve(folder + "run").toString()), arguments.stream())
                .toList();
        return new ProcessBuilder(command)
                .redirectInput(dir.resolve("stdin").toFile())
                .start()
                .waitFor();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
0 ok fine, '', 42, ''
0 silent, '', 42, ''
1 wrong answer no, '', 43, ''
2 wrong output format no, '', 43, ''
3 FAIL broken, '', 1, ''
1 Traceback (most recent call last):, '', 1, ''
7 points 0.5 half, '', 43, ''
7 points 0.5 half, 30, 42, 15.0000000000
7 points 2 of eight, 30 8, 42, 7.5000000000
7 points 0 none, 30, 43, ''
25 partially correct (25) some, 40, 42, 10.0000000000
""")
    void aTestlibCheckerSpeaksTheIcpcProtocol(String says, String flags, int status, String score) throws Exception {
        var parts = new ProblemParts.Builder();
        parts.checker = new CheckerSpec.Custom(CheckerSpec.Convention.TESTLIB, program(ECHO), Map.of());
        var files = IcpcPrograms.checker(
                        PortableChecker.of(parts.build(), List.of("1"), AnswerTraits.NONE), true, loss -> {})
                .files();
        var arguments = Stream.concat(Stream.of("in", "ans", dir + "/"), Stream.of(flags.split(" ")))
                .toList();
        assertThat(run(files, "", says, arguments)).isEqualTo(status);
        assertThat(dir.resolve("judgemessage.txt")).hasContent(says.split(" ", 2)[1]);
        assertThat(
                        Files.exists(dir.resolve("score.txt"))
                                ? Files.readString(dir.resolve("score.txt")).strip()
                                : "")
                .isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({"0, 42", "42, 42", "1, 43"})
    void aValidatorExitsWith42(String own, int status) throws Exception {
        var files = IcpcPrograms.validators(
                List.of(program("raise SystemExit(int(input()))")), Optional.empty(), loss -> {});
        assertThat(run(files, "validator/", own, List.of())).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 7, TOKENS, 42",
        "0, 8, TOKENS, 43",
        "1, 7, TOKENS, 43",
        "3, 7, TOKENS, 1",
        "0, 0 ok fine, CHECKER, 42",
        "0, 1 no, CHECKER, 43",
        "1, 0 ok fine, CHECKER, 43"
    })
    void aTestlibInteractorAndThenItsCheckerDecide(int own, String written, String after, int status) throws Exception {
        var parts = new ProblemParts.Builder();
        if (after.equals("CHECKER")) {
            parts.checker = new CheckerSpec.Custom(CheckerSpec.Convention.TESTLIB, program(ECHO), Map.of());
        }
        var interaction = new Interaction(
                Interaction.Style.TESTLIB,
                program("import sys\nopen(sys.argv[2], 'w').write(input())\nsys.exit(" + own + ")"),
                Map.of());
        var checker = PortableChecker.of(parts.build(), List.of("1"), AnswerTraits.NONE.with("7".getBytes(UTF_8)));
        var files = IcpcPrograms.interactor(new PortableInteractor(interaction, checker), false, loss -> {})
                .files();
        Fixtures.write(dir, "ans", " 7\n");
        assertThat(run(files, "", written + "\n", List.of("in", dir + "/ans", dir + "/")))
                .isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"0, ok why", "1, wrong answer why", "3, FAIL why"})
    @EnabledOnOs(OS.LINUX)
    void hydroHearsTheVerdictOfAnInteractorThatOnlyExits(int own, String said) throws Exception {
        byte[] source =
                ("#include <stdio.h>\nint main(void) { fputs(\"why\", stderr); return " + own + "; }").getBytes(UTF_8);
        var interaction = new Interaction(
                Interaction.Style.TESTLIB,
                new SetterProgram("i.c", List.of(FileTree.Entry.of("i.c", source)), List.of()),
                Map.of());
        var packed = HydroPrograms.interactor(new PortableInteractor(
                interaction, PortableChecker.of(ProblemParts.NONE, List.of("1"), AnswerTraits.NONE)));
        Fixtures.write(dir, "i.c", packed.files().get("interactor.c").read());
        var process = new ProcessBuilder("sh", "-c", "gcc --std=c99 i.c && ./a.out")
                .directory(dir.toFile())
                .start();
        assertThat(process.getErrorStream()).hasContent(said);
        assertThat(process.waitFor()).isEqualTo(own);
    }
}
