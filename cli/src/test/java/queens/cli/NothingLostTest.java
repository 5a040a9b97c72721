package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.testing.Fixtures;
import queens.workbench.grade.sheet.SheetFiles;

/** No command replaces a file unless it keeps it, or the file is unchanged output of ours. */
class NothingLostTest {
    private static final String GENERATOR =
            "#include <stdio.h>\nint main(int n, char **v) { printf(\"%d %s\\n\", v[1][0] - 40, v[2]); }";
    private static final String SUM =
            "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }";

    @TempDir
    Path dir;

    private Cli generateSums(Object... more) throws IOException {
        Fixtures.write(dir, "gen.c", GENERATOR, "sol.c", SUM);
        return Cli.judge(Stream.concat(
                        Stream.of(
                                "generate",
                                "--out",
                                dir.resolve("s"),
                                "--generator",
                                dir.resolve("gen.c"),
                                "--solution",
                                dir.resolve("sol.c"),
                                "--count",
                                3,
                                "--max-n",
                                5),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void aWrongSolutionCostsNoAnswerAndStopsAtOneThatTheSetterWrote() throws IOException {
        generateSums().expect(0);
        Path suite = dir.resolve("s");
        var right = Fixtures.snapshot(suite);
        Fixtures.write(
                suite,
                "submissions/accepted/sol.c",
                SUM.replace("a + b", "a - b"),
                "secret/mine.in",
                "1 2\n",
                "secret/mine.ans",
                "3\n");
        assertThat(Cli.judge("regenerate", suite).refusal()).contains("queens did not write", "1 of 1");

        Files.delete(suite.resolve("secret/mine.in"));
        Files.delete(suite.resolve("secret/mine.ans"));
        var regenerated = Cli.judge("regenerate", suite);
        regenerated.expect(0);
        assertThat(regenerated.err()).contains("3 files", "to go back");
        var after = Fixtures.snapshot(suite);
        right.keySet().stream()
                .filter(name -> name.endsWith(".ans"))
                .forEach(name -> assertThat(after).containsEntry(name + ".bak", right.get(name)));
    }

    @Test
    void aStatementsImagesGoWithItOrAreNamed() throws IOException {
        Fixtures.write(
                dir,
                "problem.md",
                "# Sum\n![](img/a%20b.png) <img src=\"c.png\"> ![](gone.png) ![](https://example.org/d.png)",
                "img/a b.png",
                "A",
                "c.png",
                "C");
        var generated = generateSums();
        generated.expect(0);
        assertThat(Fixtures.snapshot(dir.resolve("s/statement")))
                .containsOnlyKeys("problem.md", "img/a b.png", "c.png");
        assertThat(generated.err()).contains("gone.png").doesNotContain("d.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2n-queens", "cses-1624"})
    void forceKeepsADescribedTestAndACorrectedAnswer(String problem) throws IOException {
        Cli.run("generate", "--out", dir, "--problem", problem, "--count", 14).expect(0);
        var before = Fixtures.snapshot(dir);
        var tests = before.keySet().stream()
                .filter(name -> name.endsWith(".in"))
                .map(name -> name.replace(".in", ""))
                .toList();
        String described = tests.get(tests.size() - 1);
        String corrected = tests.get(tests.size() - 2);
        Fixtures.write(dir, described + ".desc", "why", tests.get(0) + ".desc", "a sample", corrected + ".ans", "-1\n");
        Cli.run("generate", "--out", dir, "--force", "--seed", 2).expect(0);
        var after = Fixtures.snapshot(dir);
        assertThat(after)
                .containsEntry(described + ".in", before.get(described + ".in"))
                .containsEntry(corrected + ".ans.bak", "-1\n");
        assertThat(after.keySet()).filteredOn(name -> name.contains(".bak")).hasSize(1);
        assertThat(after.keySet().stream().filter(name -> name.endsWith(".in")).map(after::get))
                .doesNotHaveDuplicates();
    }

    @Test
    void exportKeepsAFileThatIsNotItsOwn() throws IOException {
        Path out = Fixtures.write(dir, "thesis.zip", "years of work").resolve("thesis.zip");
        for (String format : List.of("luogu", "hydro")) {
            Cli.run(
                            "export",
                            Fixtures.TESTDATA.resolve("n-queens"),
                            "--format",
                            format,
                            "--out",
                            out,
                            "--time-limit",
                            1)
                    .expect(0);
        }
        assertThat(Fixtures.snapshot(dir)).hasSize(2).containsEntry("thesis.before.zip", "years of work");
    }

    @Test
    void noPageReplacesAHandInAndAnEditedTableIsKept() throws IOException {
        Path tests = new Course(dir).dir.resolve("tests");
        Path handIns = Fixtures.write(dir.resolve("class"), "1001-Ann.c", Course.RIGHT, "1003-Cat.html", "<p>mine</p>");
        var before = Fixtures.snapshot(handIns);
        assertThat(Cli.judge("grade", handIns, "--tests", tests, "--student-pages", handIns)
                        .refusal())
                .contains("a folder of its own");
        assertThat(Cli.judge("grade", handIns, "--tests", tests, "--html", handIns.resolve("1003-Cat.html"))
                        .refusal())
                .contains("would replace");
        assertThat(Fixtures.snapshot(handIns)).isEqualTo(before);

        Path table = handIns.resolve("grades.csv");
        Object[] grade = {
            "grade",
            handIns,
            "--tests",
            tests,
            "--csv",
            table,
            "--html",
            handIns.resolve("all.html"),
            "--student-pages",
            handIns.resolve("back")
        };
        Cli.judge(grade).expect(0);
        String written = Files.readString(table);
        Files.writeString(table, written + "my note\n");
        Cli.judge(grade).expect(0);
        Cli.judge(grade).expect(0);
        assertThat(handIns.resolve("grades.before.csv")).content(UTF_8).endsWith("my note\n");
        assertThat(Fixtures.snapshot(handIns).keySet())
                .filteredOn(name -> name.contains("before"))
                .hasSize(1);
        assertThat(Files.readAllLines(table)).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"marks.csv", "marks.xlsx"})
    void aGradebookBuildsUpOverATermWhileTheRosterChanges(String name) throws IOException {
        Path book = dir.resolve(name);
        var course = new Course(dir)
                .roster("id,name,Lab2\n0101,Ann,\n0102,Bo,\n")
                .handIn(1, "0101.c", Course.RIGHT, "0102.c", Course.WRONG);
        course.grade("--gradebook", book, "--column", "Lab1").expect(0);
        course.grade("--gradebook", book, "--column", "Lab2", "--out-of", 10).expect(0);
        assertThat(Fixtures.snapshot(dir).keySet()).noneMatch(file -> file.contains("before"));
        course.roster("id,name,Lab2\n0103,Cy,\n0102,Bob,\n0101,Ann,\n")
                .grade("--gradebook", book, "--column", "Lab3", "--out-of", 5)
                .expect(0);
        assertThat(SheetFiles.allIn(Files.readAllBytes(book), name).get(0).rows().stream()
                        .map(row -> String.join(",", row).replaceAll(",+$", "")))
                .containsExactly("id,name,Lab2,Lab1,Lab3", "0103,Cy", "0102,Bob,0,0,0", "0101,Ann,10,100,5");
        var shorter = course.roster("id,name\n0101,Ann\n0103,Cy\n").grade("--gradebook", book, "--column", "Lab4");
        assertThat(shorter.err())
                .containsPattern("taken out of the gradebook.*: 0102 Bob\\R")
                .contains(".before");
    }
}
