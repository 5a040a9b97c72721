package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import queens.board.Board;
import queens.board.Cell;
import queens.board.Problem;
import queens.solver.Backtracking;
import queens.testing.Fixtures;
import queens.testing.Needs;
import queens.workbench.BuiltIn;

/** The archive that the build makes, unpacked outside the checkout and run by an ordinary user. */
class InstallIT {
    private static final String SANDBOX = Cli.HAS_SANDBOX ? "--jobs=2" : "--no-sandbox";

    @TempDir
    Path dir;

    @Test
    void generatesChecksAndGradesFromAReadOnlyFolder() throws Exception {
        Needs.posix();
        Shell.run(
                        dir,
                        Needs.program("unzip"),
                        "-q",
                        Fixtures.ROOT.resolve("cli/target/queens-" + BuiltIn.version() + ".zip"),
                        "-d",
                        "my tools")
                .expect(0);
        Path home = dir.resolve("my tools/queens-" + BuiltIn.version());
        Path queens = Files.createSymbolicLink(dir.resolve("queens"), home.resolve("bin/queens"));
        Shell.run(dir, "chmod", "-R", "a-w", home).expect(0);
        var user = new OrdinaryUser(dir);
        Fixtures.write(
                dir,
                "class/amy.java",
                Fixtures.example("accepted/Main.java"),
                "class/bob.c",
                Fixtures.example("wrong_answer/one_colour.c"));

        user.run(dir, queens, "generate", "--out", "t").expect(0);
        Path classes =
                dir.resolve(OS.MAC.isCurrentOs() ? "Library/Caches" : ".cache").resolve("queens/classes");
        assertThat(classes.toFile().list()).singleElement().asString().endsWith(".jsa");
        Path archive = classes.resolve(classes.toFile().list()[0]);
        var made = Files.getLastModifiedTime(archive);
        user.run(dir, queens, "check", "class/amy.java", "--tests", "t", SANDBOX, Cli.AMPLE_TIME)
                .expect(0);
        assertThat(user.run(dir, queens, "grade", "class", "--html", "class.html", SANDBOX, Cli.AMPLE_TIME)
                        .expect(0))
                .contains("1 of 2 accepted");
        assertThat(dir.resolve("class.html")).content(UTF_8).contains("counts one colour only");
        assertThat(classes.toFile().list()).hasSize(1);
        assertThat(Files.getLastModifiedTime(archive)).isEqualTo(made);
        assertThat(home.resolve("bin/queens.cmd")).content().contains("%QUEENS_JAR%\" %*\r\n");
        String complete =
                "source \"$0\"; COMP_WORDS=(queens export --f); COMP_CWORD=2; COMP_LINE='queens export --f'; _complete_queens; echo \"${COMPREPLY[@]}\"";
        assertThat(Shell.run(dir, "bash", "-c", complete, home.resolve("completion/queens.bash"))
                        .out())
                .isEqualTo("--format\n");
    }

    @Test
    void theDocumentedJavaExampleCompilesAndRuns() throws Exception {
        assertThat(Shell.run(
                                dir,
                                Shell.java(),
                                "-cp",
                                Shell.jar(),
                                Fixtures.ROOT.resolve("docs/examples/Example.java"),
                                "suite",
                                Fixtures.TESTDATA.resolve("2n-queens/submissions/accepted/backtracking.c"),
                                SANDBOX)
                        .expect(0)
                        .lines())
                .containsExactly(
                        ""
                                + Backtracking.count(
                                        Problem.TWO_N_QUEENS, Board.open(8).with(new Cell(0, 0), false)),
                        "AC 30/30");
    }

    @Test
    void theExampleOfTheJobsJudgesAProblemWithAChecker() throws Exception {
        Path example = Fixtures.ROOT.resolve("docs/examples/pair-sum");
        Shell.run(
                        dir,
                        Shell.java(),
                        "-jar",
                        Shell.jar(),
                        "generate",
                        "--out",
                        "suite",
                        "--count",
                        "4",
                        "--max-n",
                        "10",
                        "--generator",
                        example.resolve("gen.py"),
                        "--solution",
                        example.resolve("sol.c"),
                        "--checker",
                        example.resolve("check.c"),
                        SANDBOX)
                .expect(0);
        Files.writeString(dir.resolve("none.py"), "print(0, 0)");
        assertThat(Shell.run(
                                dir,
                                Shell.java(),
                                "-cp",
                                Shell.jar(),
                                Fixtures.ROOT.resolve("docs/examples/Jobs.java"),
                                "suite",
                                "none.py",
                                SANDBOX)
                        .expect(0)
                        .lines())
                .anyMatch(line -> line.contains(",WA,"))
                .contains("Fails on:", "Sound: true");
    }
}
