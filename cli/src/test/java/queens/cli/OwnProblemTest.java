package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;

/** generate, regenerate, validate and hack for a setter's own problem: the largest of some numbers. */
class OwnProblemTest {
    private static final String GENERATOR = """
#include <stdio.h>
#include <stdlib.h>
int main(int c, char **v) { srand(atoi(v[1])); int n = atoi(v[2]); printf("%d\\n", n); while (n--) printf("%d\\n", rand() % 19 - 9); }
""";
    private static final String SOLUTION = """
#include <stdio.h>
int main(void) {
  int n, x, best = -9;
  scanf("%d", &n);
  while (n--) { scanf("%d", &x); if (x > best) best = x; }
  printf("%d\\n", best);
}
""";
    private static final String VALIDATOR =
            "#include <assert.h>\n#include <stdio.h>\nint main(void) { int n, x; scanf(\"%d\", &n); while (scanf(\"%d\", &x) == 1) n--; assert(n == 0); }";

    @TempDir
    static Path sources;

    private static Map<String, String> generated;

    @TempDir
    Path dir;

    private static Cli generate(Path out, Object... more) {
        return Cli.judge(Stream.concat(
                        Stream.of(
                                "generate",
                                "--out",
                                out,
                                "--generator",
                                sources.resolve("gen.c"),
                                "--solution",
                                sources.resolve("sol.c"),
                                "--validator",
                                sources.resolve("valid.c"),
                                "--subtasks",
                                "2:30,5:70",
                                "--count",
                                9,
                                "--wrong",
                                sources.resolve("zero.c")),
                        Stream.of(more))
                .toArray());
    }

    @BeforeAll
    static void generateOnce() throws IOException {
        Fixtures.write(
                sources,
                "gen.c",
                GENERATOR,
                "sol.c",
                SOLUTION,
                "valid.c",
                VALIDATOR,
                "zero.c",
                SOLUTION.replace("-9", "0"),
                "problem.md",
                "# Largest\n\nPrint it.\n",
                "late.c",
                SOLUTION.replace("while (n--)", "if (n > 3) n = 3; while (n--)"),
                "crash.c",
                "int main(void) { return 5; }");
        assertThat(generate(sources.resolve("suite")).expect(0))
                .contains("Wrote 9 tests")
                .containsPattern("catch [1-9]\\d* of \\d+ small edits");
        generated = Fixtures.snapshot(sources.resolve("suite"));
    }

    @BeforeEach
    void copyTheSuite() throws IOException {
        for (var file : generated.entrySet()) {
            Fixtures.write(dir, file.getKey(), file.getValue());
        }
    }

    @Test
    void theSuiteHoldsItsProgramsAndCatchesTheWrongOneInEachSubtask() throws IOException {
        assertThat(generated)
                .containsKeys(
                        "generators/gen.c",
                        "input_validators/valid.c",
                        "submissions/accepted/sol.c",
                        "submissions/wrong_answer/zero.c",
                        "statement/problem.md");
        assertThat(generated.get("suite.properties")).contains("format=2\nproblem=custom\n", "subtasks=2:30,5:70");
        Cli.judge("check", sources.resolve("sol.c"), "--tests", dir).expect(0);
        assertThat(Cli.judge("check", sources.resolve("zero.c"), "--tests", dir).expect(1))
                .containsPattern("WA +secret/group1/")
                .containsPattern("WA +secret/group2/");
    }

    @Test
    void theSameSeedGivesTheSameSuiteWithNoOptions() throws IOException {
        Cli.judge("generate", "--out", dir, "--force").expect(0);
        var again = Fixtures.snapshot(dir);
        // The manifest names the wrong program by where it lies now.
        again.computeIfPresent("manifest.csv", (name, text) -> text.replace("wrong_answer/zero.c", "zero.c"));
        assertThat(again).isEqualTo(generated);
    }

    @Test
    void aHackedAndAnEditedTestOutliveAForcedRun() throws IOException {
        assertThat(Cli.judge("hack", sources.resolve("late.c"), "--add-to", dir, Cli.AMPLE_SEARCH)
                        .expect(1))
                .contains("(size 4)", "secret/group2/");
        Fixtures.write(dir, "secret/group1/02-generated.in", "1\n777\n");
        Cli.judge("regenerate", dir).expect(0);
        assertThat(Cli.judge("generate", "--out", dir, "--force", "--seed", 2).expect(0))
                .contains("2 kept");
        assertThat(dir.resolve("secret/group1/02-generated.ans")).hasContent("777");
        assertThat(dir.resolve("manifest.csv")).content().contains(",hack,4,", ",edited,");
    }

    @Test
    void regenerateMendsAnswersWithTheSuitesSolution() throws IOException {
        Fixtures.write(dir, "sample/01-generated.ans", "99\n");
        Files.delete(dir.resolve("secret/group1/02-generated.ans"));
        assertThat(Cli.judge("regenerate", dir, "--check").expect(1)).contains("99 -> ", "missing -> ");
        assertThat(Cli.judge("regenerate", dir).refusal()).contains("answers that queens did not write");
        Cli.judge("regenerate", dir, "--force").expect(0);
        var mended = Fixtures.snapshot(dir);
        assertThat(mended.remove("sample/01-generated.ans.bak")).isEqualTo("99\n");
        assertThat(mended).isEqualTo(generated);
    }

    @Test
    void regenerateWritesNothingIfTheSolutionFails() throws IOException {
        var run = Cli.judge("regenerate", dir, "--solution", sources.resolve("crash.c"));
        run.expect(3);
        assertThat(run.err()).contains("crash.c failed", "status 5");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(generated);
    }

    @Test
    void anInvalidInputIsNamedAndStopsRegenerate() throws IOException {
        var before = Fixtures.snapshot(
                Fixtures.write(dir, "sample/01-generated.in", "3\n1\n", "secret/group1/02-generated.ans", "99"));
        assertThat(Cli.judge("validate", dir).expect(1)).contains("01-generated.in", "valid.c rejects it", "1 invalid");
        assertThat(Cli.judge("regenerate", dir).refusal()).contains("sample/01-generated");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }

    @Test
    void aSolutionThatAnAcceptedExampleDisagreesWithNeedsForce() throws IOException {
        Path other = Files.writeString(sources.resolve("other.c"), SOLUTION.replace("-9", "50"));
        assertThat(Cli.judge("regenerate", dir, "--solution", other).refusal())
                .contains("accepted/sol.c disagrees", "--force");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(generated);
        Cli.judge("regenerate", dir, "--solution", other, "--force").expect(0);
        assertThat(dir.resolve("sample/01-generated.ans.bak")).hasContent(generated.get("sample/01-generated.ans"));
    }

    @ParameterizedTest
    @CsvSource({"--solution,sol.c,--generator FILE", "--generator,gen.c,pass --solution"})
    void aMissingPartIsNamedByItsOption(String option, String file, String said) {
        assertThat(Cli.judge("generate", "--out", dir.resolve("new"), option, sources.resolve(file))
                        .refusal())
                .contains(said);
        assertThat(dir.resolve("new")).doesNotExist();
    }

    @Test
    void aGeneratorThatBreaksTheRulesIsNamedWithItsArguments() throws IOException {
        Path bad = Files.writeString(sources.resolve("bad.c"), GENERATOR.replace("while (n--)", "while (--n)"));
        assertThat(Cli.judge(
                                "generate",
                                "--out",
                                dir.resolve("new"),
                                "--generator",
                                bad,
                                "--solution",
                                sources.resolve("sol.c"),
                                "--validator",
                                sources.resolve("valid.c"))
                        .refusal())
                .containsPattern("not valid: .*bad.c \\d+ 1:");
    }

    @Test
    void aPartOfTheSuiteIsNotJudgedWithoutItsSettings() {
        assertThat(Cli.judge("check", sources.resolve("sol.c"), "--tests", dir.resolve("secret/group1"))
                        .refusal())
                .contains("must be used whole");
    }

    @Test
    void aQueensSuiteGainsATestForAWrongProgramThatItWouldPass() throws IOException {
        Path corner = Files.writeString(
                sources.resolve("corner.c"),
                Fixtures.example("accepted/backtracking.c")
                        .replace("printf(", "if (n == 5 && !allowed[2][2]) return 1; printf("));
        Cli.judge("generate", "--out", dir.resolve("q"), "--max-n", 5, "--count", 6, "--wrong", corner)
                .expect(0);
        Cli.judge("check", corner, "--tests", dir.resolve("q")).expect(1);
    }
}
