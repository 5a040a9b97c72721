package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** The problem here is to print a number, or 5 if the number is larger. */
class VerifyTest {
    private static final String SOLUTION = """
#include <stdio.h>
int main() {
int n;
scanf("%d", &n);
if (n > 5) n = 5;
printf("%d", n);
}
""";
    private static final String GENERATOR =
            "int puts(const char *); int main(int count, char **words) { puts(words[2]); }";
    private static final String ACCEPTS_ALL = "int main() { return 0; }";
    /** Takes any output that starts with the answer's number. */
    private static final String LAX_CHECKER = """
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **files) {
int got, right;
fscanf(fopen(files[3], "r"), "%d", &right);
return fscanf(fopen(files[2], "r"), "%d", &got) != 1 || abs(got) != abs(right);
}
""";

    @TempDir
    Path dir;

    @BeforeEach
    void writeProblem() throws IOException {
        Needs.program("gcc");
        Fixtures.write(
                dir,
                "tests/1.in",
                "2\n",
                "tests/1.ans",
                "2\n",
                "tests/2.in",
                "3\n",
                "tests/2.ans",
                "3\n",
                "sol.c",
                SOLUTION,
                "gen.c",
                GENERATOR,
                "any.c",
                ACCEPTS_ALL,
                "lax.c",
                LAX_CHECKER);
    }

    /** A word with a dot is a file of the problem. */
    private Cli verify(String... options) {
        return Cli.judge(Stream.concat(
                        Stream.of("verify", dir.resolve("tests")),
                        Stream.of(options).map(word -> word.contains(".") ? dir.resolve(word) : word))
                .toArray());
    }

    @Test
    void withoutASolutionTheAnswersStandAndNoBoardIsMentioned() throws IOException {
        Fixtures.write(dir, "tests/3.in", "2\n", "tests/3.ans", "77\n");
        assertThat(verify().expect(0))
                .contains("3 tests; limits", "3 is a duplicate of 1", "Sound: 0 faults.")
                .doesNotContain("n up to", "mistake", "by n");
    }

    @Test
    void anAnswerThatTheSolutionContradictsIsStale() throws IOException {
        Fixtures.write(dir, "tests/2.ans", "4\n");
        assertThat(verify("--solution", "sol.c").expect(1))
                .contains("2 has a stale answer", "solution/sol.c", "Suggested time limit: 1 s");
    }

    @Test
    void anotherRightAnswerIsNotStaleAndALaxCheckerIsOnlyAWarning() throws IOException {
        Fixtures.write(dir, "tests/2.ans", "-3\n");
        assertThat(verify("--solution", "sol.c", "--checker", "lax.c").expect(0))
                .contains("accepts 2 of 2 answers", "warning: the checker accepts extra text");
    }

    @Test
    void aCheckerThatAcceptsAnythingIsAFault() {
        assertThat(verify("--checker", "any.c").expect(1))
                .contains("fault: the checker accepts an empty file", "fault: the checker accepts garbage");
    }

    @Test
    void aCheckerThatRejectsTheAnswersIsAFault() throws IOException {
        Fixtures.write(dir, "none.c", "int main() { return 1; }");
        assertThat(verify("--checker", "none.c").expect(1)).contains("fault: the checker does not accept 2 answers");
    }

    @Test
    void aSolutionThatTheCheckerRejectsMakesNoAnswerStale() throws IOException {
        Fixtures.write(
                dir,
                "by-input.c",
                LAX_CHECKER.replace("files[3]", "files[1]"),
                "wrong.c",
                SOLUTION.replace("n > 5", "n > 2"));
        assertThat(verify("--checker", "by-input.c", "--solution", "wrong.c").expect(1))
                .contains("rejects the solution's output for 2", "accepts 2 of 2 answers")
                .doesNotContain("stale");
    }

    @Test
    void aValidatorThatAcceptsAnythingIsAFault() {
        assertThat(verify("--validator", "any.c").expect(1))
                .contains("fault: the validator accepts garbage", "warning: the validator accepts an empty file");
    }

    @Test
    void anExampleInAnUnknownLanguageIsNamedAndIsNoFault() throws IOException {
        Fixtures.write(dir, "tests/submissions/accepted/a.hs", "main = interact id");
        assertThat(verify().expect(0)).contains("was not judged: accepted/a.hs");
    }

    @Test
    void mutantsNeedAGenerator() {
        assertThat(verify("--mutants", "--solution", "sol.c").refusal()).contains("--generator");
    }

    @Test
    void mutantsNeedARightProgram() {
        assertThat(verify("--mutants", "--generator", "gen.c").refusal()).contains("--solution");
    }

    @Test
    void aWrongMutantThatPassesIsShownWithItsSmallestInput() throws IOException {
        assertThat(verify(
                                "--mutants",
                                "--solution",
                                "sol.c",
                                "--generator",
                                "gen.c",
                                "--max-n",
                                "8",
                                "--html",
                                "audit.html",
                                "--csv",
                                "audit.csv")
                        .expect(1))
                .containsPattern(
                        "- if \\(n > 5\\) n = 5;\\s+\\+ if \\(n > 6\\) n = 5;\\s+This input, from `generator \\d+ 6`, would catch it:\\s+6\n")
                .doesNotContain("n >= 5");
        assertThat(dir.resolve("audit.html")).content().contains("+ if (n &gt; 6) n = 5;");
        assertThat(dir.resolve("audit.csv"))
                .content()
                .contains("has `if (n > 6) n = 5;` for `if (n > 5) n = 5;`,0,0,0");
    }

    @Test
    void aMutantOfAnExampleThatNoInputTellsApartIsNoFault() throws IOException {
        Fixtures.write(dir, "tests/3.in", "6\n", "tests/3.ans", "5\n", "tests/submissions/accepted/sol.c", SOLUTION);
        var report = JsonParser.parseString(verify("--mutants", "--generator", "gen.c", "--max-n", "8", "--json", "-")
                        .expect(0))
                .getAsJsonObject();
        assertThat(report.getAsJsonObject("mutants").getAsJsonArray("tried").toString())
                .contains("\"after\":\"if (n >= 5) n = 5;\",\"fate\":\"no_difference\"")
                .doesNotContain("survived", "not_built");
    }
}
