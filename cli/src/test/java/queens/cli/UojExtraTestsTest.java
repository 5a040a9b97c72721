package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;

/** Each test of this package asks for its own input. */
class UojExtraTestsTest {
    @TempDir
    Path dir;

    private Path tests(String more) throws IOException {
        Path tests = Fixtures.write(
                dir.resolve("uoj"),
                "problem.conf",
                "use_builtin_judger on\nuse_builtin_checker ncmp\nn_tests 2\nn_ex_tests 2\n" + more);
        List<String> names = List.of("%s1.txt", "%s2.txt", "ex_%s1.txt", "ex_%s2.txt");
        for (int n = 1; n <= names.size(); n++) {
            String name = names.get(n - 1);
            Fixtures.write(tests, name.replace("%s", "input"), n + "\n", name.replace("%s", "output"), n + "\n");
        }
        return tests;
    }

    @ParameterizedTest
    @CsvSource({
        "0, '', AC 100",
        "n == 3, '', WA 97",
        "n > 2, '', WA 97",
        "n > 1, '', WA 50",
        "n == 2, '', WA 50",
        "n == 4, n_subtasks 1, WA 97",
        "n > 1, point_score_1 100 point_score_2 0, WA 100"
    })
    void onlyAProgramThatPassesAllOtherTestsLosesThreePoints(String wrongIf, String settings, String expected)
            throws IOException {
        Fixtures.write(
                dir,
                "class/amy.c",
                "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", " + wrongIf
                        + " ? 0 : n); }");
        JsonObject student = JsonParser.parseString(Cli.judge(
                                "grade",
                                dir.resolve("class"),
                                "--tests",
                                tests(settings),
                                "--hide-secret",
                                "--json",
                                "-")
                        .out())
                .getAsJsonObject()
                .getAsJsonArray("students")
                .get(0)
                .getAsJsonObject();
        assertThat(student.get("verdict").getAsString() + " " + student.get("score"))
                .isEqualTo(expected);
    }

    @Test
    void anExportNamesTheLoss() throws IOException {
        assertThat(Cli.judge("export", tests(""), "--format", "hydro", "--out", dir.resolve("p.zip"))
                        .err())
                .contains("cannot take 3% from a program that fails only the subtask extra");
    }
}
