package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.TestSet;
import queens.testing.Fixtures;

/** A source whose name ends in {@code .C} may be C or C++. */
class CapitalCTest {
    private static final String CPP = "#include <iostream>\nint main() { std::cout << 1; }\n";

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
a.C | iostream | int main() { std::cout << 1; }                                          | cpp AC
a.C | stdio.h  | void set(int &n) { n = 1; } int main() { int n; set(n); putchar(48 + n); } | cpp AC
a.C | stdio.h  | int main() { int new = 49; /* std::cout */ putchar(new); }              | c AC
a.C | stdio.h  | int main() { putchar(49); }                                             | c AC
a.C | stdio.h  | int main() { putchar(49) }                                              | c CE
a.C | iostream | int main() { std::cout << 1 }                                           | cpp CE
a.c | iostream | int main() { std::cout << 1; }                                          | c CE
""")
    void isJudgedAsWhatItIs(String name, String header, String code, String expected) throws IOException {
        Fixtures.write(dir, name, "#include <" + header + ">\n" + code, "tests/1.in", "x\n", "tests/1.out", "1\n");
        JsonObject judged = JsonParser.parseString(
                        Cli.judge("check", dir.resolve(name), "--tests", dir.resolve("tests"), "--json", "-")
                                .out())
                .getAsJsonObject()
                .getAsJsonArray("submissions")
                .get(0)
                .getAsJsonObject();
        assertThat(judged.get("language").getAsString() + " "
                        + judged.get("verdict").getAsString())
                .isEqualTo(expected);
    }

    @Test
    void anExampleInCppIsExportedAsThat() throws IOException {
        Path tests =
                Fixtures.write(dir.resolve("tests"), "1.in", "x\n", "1.out", "1\n", "submissions/accepted/a.C", CPP);
        Cli run = Cli.judge("export", tests, "--format", "icpc", "--out", dir.resolve("p.zip"));
        run.expect(0);
        assertThat(run.err()).doesNotContain("accepted/a.C");
        try (TestSet back = TestSet.open(dir.resolve("p.zip"))) {
            assertThat(back.submissions()).containsOnlyKeys("accepted/a.cpp");
        }
    }
}
