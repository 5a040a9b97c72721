package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.board.Board;
import queens.suite.FileTree;
import queens.suite.TestSet;
import queens.testing.Fixtures;

class PackageTest {
    @TempDir
    Path dir;

    @Test
    void anExportedPackageServesCheckVerifyAndInclude() throws IOException {
        Cli.run("generate", "--out", dir.resolve("t"), "--max-n", 6, "--count", 20)
                .expect(0);
        Path zip = dir.resolve("p.zip");
        Cli.run(
                        "export",
                        dir.resolve("t"),
                        "--format",
                        "luogu",
                        "--out",
                        zip,
                        "--time-limit",
                        2,
                        "--statement",
                        dir.resolve("s.md"))
                .expect(0);
        assertThat(dir.resolve("s.md")).content(UTF_8).contains("1 ≤ n ≤ 6", "## 样例 2");
        assertThat(Cli.judge(
                                "check",
                                Fixtures.TESTDATA.resolve("2n-queens/submissions/wrong_answer/one_colour.c"),
                                "--tests",
                                zip)
                        .expect(1))
                .contains("2 s, 512 MiB", "one colour");
        assertThat(Cli.run("verify", zip).expect(0)).contains("n up to 6");
        assertThat(Cli.run("generate", "--out", dir.resolve("again"), "--include", zip)
                        .expect(0))
                .contains("the samples, 18 kept from before");
        assertThat(dir.resolve("again/suite.properties")).content().contains("time_limit_seconds=2\n");
    }

    @Test
    void aHydroPackageBringsItsSolutionsBack() {
        Path zip = dir.resolve("p.zip");
        Cli.run("generate", "--out", dir.resolve("t"), "--max-n", 6).expect(0);
        Cli.run("export", dir.resolve("t"), "--format", "Hydro", "--out", zip).expect(0);
        assertThat(Cli.judge("verify", zip).expect(0)).contains("accepted/solution1.cc");
        assertThat(Cli.run("validate", zip).refusal()).contains("is a zip");
        assertThat(Cli.judge("check", zip).refusal()).contains("is a zip");
    }

    @Test
    void generatingAgainKeepsTheSeedBoundAndCount() throws IOException {
        Cli.run("generate", "--out", dir, "--seed", -7, "--max-n", 6, "--count", 25)
                .expect(0);
        var before = Fixtures.snapshot(dir);
        assertThat(Cli.run("generate", "--out", dir, "--force").expect(0)).contains("seed -7");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
        assertThat(Cli.run("generate", "--out", dir, "--force", "--seed", 8).expect(0))
                .contains("25 tests", "up to 6 and seed 8");
    }

    @Test
    void anExampleStillBuildsOrIsLeftOutAloud() throws IOException {
        Path suite = Fixtures.write(
                dir.resolve("t"),
                "1.in",
                Board.open(9).toString(),
                "submissions/wrong_answer/two/m.c",
                "#include \"my-part.h\"",
                "submissions/wrong_answer/two/my-part.h",
                "int main(void) { return 0; }",
                "submissions/wrong_answer/Main2.java",
                "public class Main2 { public static void main(String[] a) {} }",
                "submissions/accepted/deep/m.c",
                "#include \"inc/p.h\"",
                "submissions/accepted/deep/inc/p.h",
                "");
        Cli.run("regenerate", suite).expect(0);
        Path zip = dir.resolve("p.zip");
        assertThat(Cli.run("export", suite, "--format", "icpc", "--out", zip).err())
                .contains("left out the example accepted/deep: its sources must lie in one folder");
        try (var set = TestSet.open(zip)) {
            assertThat(set.submissions())
                    .containsOnlyKeys(
                            "accepted/bitmask.cpp",
                            "wrong_answer/Main2/Main2.java",
                            "wrong_answer/two/m.c",
                            "wrong_answer/two/my-part.h");
        }
    }

    @Test
    void anUnpackedPackageKeepsItsProblemAndBound() throws IOException {
        Path suite = dir.resolve("t");
        Path zip = dir.resolve("p.zip");
        Cli.run("generate", "--out", suite, "--problem", "n-queens").expect(0);
        assertThat(Cli.run("export", suite, "--format", "fps", "--out", zip).refusal())
                .contains("in .xml");
        for (String format : new String[] {"icpc", "hydro", "qduoj"}) {
            Cli.run("export", suite, "--format", format, "--out", zip).expect(0);
            try (var tree = FileTree.open(zip, FileTree.Links.REFUSE)) {
                for (var file : tree.files().values()) {
                    Fixtures.write(
                            dir.resolve(format), file.name(), file.content().read());
                }
            }
            assertThat(Cli.run("validate", dir.resolve(format)).expect(0)).contains("12 canonical");
        }
        Fixtures.write(dir, "icpc/problem.yaml", "# queens problem=n-queens max_n=40\n");
        assertThat(Cli.run("validate", dir.resolve("icpc")).refusal())
                .contains("problem.yaml: max_n must be from 1 to 20");
    }

    @Test
    void staleAnswersAreNotExported() throws IOException {
        var run = Cli.run(
                "export",
                Fixtures.write(dir.resolve("t"), "1.in", Board.open(5).toString(), "1.out", "41"),
                "--format",
                "icpc",
                "--out",
                dir.resolve("p.zip"));
        run.expect(1);
        assertThat(run.err()).contains("1 has a stale answer");
        assertThat(dir.resolve("p.zip")).doesNotExist();
    }

    @Test
    void anotherProblemIsJudgedByTokensOrRefused() throws IOException {
        Fixtures.write(
                dir,
                "p/problem.yaml",
                "name: Sum\n",
                "p/.timelimit",
                "2",
                "p/data/secret/1.in",
                "\uFEFF1 1\r\n",
                "p/data/secret/1.ans",
                "2 1\n",
                "p/data/secret/2.in",
                "5 7",
                "p/data/secret/2.ans",
                "12\n35",
                "sum.c",
                "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n1\", a + b); }");
        assertThat(Cli.judge("check", dir.resolve("sum.c"), "--tests", dir.resolve("p"))
                        .expect(1))
                .contains("1 of 2", "token 2 differs")
                .doesNotContain("Why:");
        assertThat(Cli.run("verify", dir.resolve("p")).expect(0)).contains("2 tests for Sum", "Sound: 0 faults.");
        Fixtures.write(dir, "p/problem.yaml", "validation: custom\n");
        assertThat(Cli.judge("check", dir.resolve("sum.c"), "--tests", dir.resolve("p"))
                        .refusal())
                .contains("needs a custom checker");
    }

    @Test
    void exportAndIncludeNameWhatTheyLeaveBehind() throws IOException {
        Path old = Fixtures.write(
                dir.resolve("old"),
                "problem.yaml",
                "type: scoring\nlimits: {memory: 512}",
                "problem_statement/problem.tex",
                "mine",
                "output_validators/check.cc",
                "",
                "submissions/wrong_answer/zero.c",
                "int main(void) { return 0; }",
                "data/secret/1.in",
                Board.open(5).toString(),
                "data/secret/1.ans",
                "40");
        var export = Cli.run("export", old, "--format", "hydro", "--out", dir.resolve("p.zip"));
        var include = Cli.run("generate", "--out", dir.resolve("new"), "--include", old, "--max-n", 5);
        export.expect(0);
        assertThat(export.err())
                .contains("the statement (en) as LaTeX", "wrong_answer/zero.c")
                .doesNotContain("not carried over");
        try (var tree = FileTree.open(dir.resolve("p.zip"), FileTree.Links.REFUSE)) {
            assertThat(tree.files()).containsKey("problem/testdata/checker.cc");
        }
        include.expect(0);
        assertThat(include.err())
                .contains(
                        "subtasks and scores",
                        "problem_statement/problem.tex",
                        "output_validators/check.cc",
                        "wrong_answer/zero.c");
        assertThat(Cli.run("export", dir.resolve("new"), "--format", "luogu", "--out", dir.resolve("p.zip"))
                        .err())
                .isEmpty();
    }
}
