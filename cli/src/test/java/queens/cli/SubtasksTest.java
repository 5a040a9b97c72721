package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Scores and failures in every report, for a problem with a checker and subtasks: print two numbers that add up to n. */
class SubtasksTest {
    private static final String CHECKER = """
#include <stdio.h>
int main(int argc, char **argv) {
    long long n, a, b;
    FILE *output = fopen(argv[2], "r");
    fscanf(fopen(argv[1], "r"), "%lld", &n);
    if (fscanf(output, "%lld %lld", &a, &b) != 2) return fprintf(stderr, "wrong output format two numbers, please"), 2;
    if (a + b != n) return fprintf(stderr, "wrong answer the sum is not <%lld>", n), 1;
    if (a == 0) return fprintf(stderr, "points 0.5 zero is too easy"), 7;
    return 0;
}
""";

    @TempDir
    static Path dir;

    @BeforeAll
    static void write() throws IOException {
        Needs.program("gcc");
        Fixtures.write(
                dir.resolve("sum"),
                "suite.properties",
                "format=2\nproblem=custom\ntitle=Two <parts>\nchecker=checker.c\nsubtasks=10:20,100:30\nmax_n=100\ntime_limit_seconds=2\nmemory_limit_mib=256\n",
                "checker.c",
                CHECKER,
                "sample/1.in",
                "4\n",
                "sample/1.ans",
                "2 2\n",
                "secret/group1/1.in",
                "6\n",
                "secret/group1/1.ans",
                "3 3\n",
                "secret/group2/1.in",
                "86424680\n",
                "secret/group2/1.ans",
                "43212340 43212340\n",
                "secret/group2/2.in",
                "975310\n",
                "secret/group2/2.ans",
                "487655 487655\n");
        Fixtures.write(
                dir.resolve("class"),
                "small.c",
                printing("\"1 %d\", n < 99 ? n - 1 : 5"),
                "half.c",
                printing("\"0 %d\", n"),
                "prompt.c",
                printing("\"Enter n: 1 %d\", n - 1"));
    }

    private static String printing(String arguments) {
        return "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(" + arguments
                + "); return 0; }\n";
    }

    private static Cli check(String program, Object... options) {
        return Cli.judge(Stream.concat(
                        Stream.of("check", dir.resolve("class/" + program), "--tests", dir.resolve("sum")),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void theTerminalShowsTheShortestFailureAndWhereThePointsWent() {
        var run = check("small.c");
        assertThat(run.expect(1))
                .contains(
                        "Smallest failed test: secret/group2/2\n    975310\n",
                        "  WA: ",
                        "the sum is not <975310>",
                        "Score: 20 of 50 points (40%)")
                .containsPattern("group2 +0/30 +0/2 +wrong answer on secret/group2/1");
        assertThat(run.err()).doesNotContain("boards");
    }

    @Test
    void aPromptIsFoundBeforeAnotherRightAnswer() {
        assertThat(check("prompt.c").expect(1))
                .contains("Why: it prints a prompt")
                .doesNotContain("count", "board");
    }

    @Test
    void theCsvHasPartialCredit() throws IOException {
        assertThat(check("half.c", "--csv", "-").csv(1).get(1))
                .containsEntry("credit", "0.5")
                .containsEntry("score", "20")
                .containsEntry("points", "10")
                .containsEntry("max_points", "50")
                .containsEntry("subtasks", "group1 10/20; group2 0/30");
    }

    @Test
    void theJsonSaysWhyASubtaskLostPoints() {
        var report =
                JsonParser.parseString(check("half.c", "--json", "-").expect(1)).getAsJsonObject();
        var program = report.getAsJsonArray("submissions").get(0).getAsJsonObject();
        assertThat(report.get("title").getAsString()).isEqualTo("Two <parts>");
        assertThat(program.get("score").getAsInt()).isEqualTo(20);
        assertThat(program.getAsJsonArray("subtasks").get(1).toString()).contains("needs subtask group1");
    }

    @Test
    void junitHasTheScoreInItsProperties() {
        assertThat(check("small.c", "--junit", "-").expect(1))
                .contains("name=\"score\" value=\"40\"", "name=\"subtask.group1\" value=\"20/20\"");
    }

    @Test
    void gradeScoresBySubtasks() throws IOException {
        Path page = dir.resolve("class.html");
        assertThat(Cli.judge("grade", dir.resolve("class"), "--tests", dir.resolve("sum"), "--csv", "-", "--html", page)
                        .csv(0))
                .extracting(row -> row.get("student") + " " + row.get("score"))
                .containsExactly("half 20", "prompt 0", "small 40");
        assertThat(page)
                .content(StandardCharsets.UTF_8)
                .contains("Points by subtask", "Two &lt;parts&gt;", "the sum is not &lt;975310&gt;");
    }

    @ParameterizedTest
    @CsvSource({"en,Score: 20 of 50 points", "zh,得分：20 分"})
    void aPageThatHidesSecretsKeepsTheScoreButNotTheCheckersMessage(String language, String score) {
        assertThat(check("small.c", "--html", "-", "--hide-secret", "--lang", language)
                        .expect(1))
                .contains(score, "Two &lt;parts&gt;")
                .doesNotContain("975310", "487655", "86424680", "43212340", "the sum is not");
    }
}
