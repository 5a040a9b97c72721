package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;

/** An example gets the memory that its judge gives. This one fits in a heap of 128 MiB, but not with the JVM beside it. */
class ExampleMemoryTest {
    private static final String JAVA = """
public class Main {
    public static void main(String[] args) {
        byte[] cells = new byte[108 << 20];
        java.util.Arrays.fill(cells, (byte) 1);
        System.out.println(cells[args.length]);
    }
}
""";

    @TempDir
    Path dir;

    private Path tests(String folder) throws IOException {
        return Fixtures.write(
                dir.resolve("tests"),
                folder + "1.in",
                "x\n",
                folder + "1.ans",
                "1\n",
                "submissions/accepted/Main.java",
                JAVA);
    }

    @ParameterizedTest
    @CsvSource({
        "hydro, 128, 1",
        "icpc, 128, 1",
        "icpc, 256, 0",
        "dmoj, 128, 0",
        "fps, 128, 0",
        "domjudge, 256, 0",
        "domjudge, 200, 1",
        "domjudge, 128, 1"
    })
    void anExportIsRefusedWhereItWouldRunOut(String format, int mib, int status) throws IOException {
        Path out = dir.resolve(format.equals("fps") ? "p.xml" : "p.zip");
        Cli run = Cli.judge(
                "export", tests(""), "--format", format, "--out", out, "--time-limit", "20", "--memory-limit", mib);
        run.expect(status);
        assertThat((run.out() + run.err()).contains("runs out of the memory")).isEqualTo(status == 1);
        assertThat(Files.exists(out)).isEqualTo(status == 0);
    }

    @ParameterizedTest
    @CsvSource({"128, .timelimit, 20, MLE", "200, .timelimit, 20, AC", "200, domjudge-problem.ini, timelimit = 20, MLE"
    })
    void verifyGoesByThePackagesJudge(int mib, String file, String time, String verdict) throws IOException {
        Path tests = Fixtures.write(tests("data/secret/"), "problem.yaml", "limits: {memory: " + mib + "}", file, time);
        JsonObject example = JsonParser.parseString(
                        Cli.judge("verify", tests, "--json", "-").out())
                .getAsJsonObject()
                .getAsJsonArray("examples")
                .get(0)
                .getAsJsonObject();
        assertThat(example.get("verdict").getAsString()).isEqualTo(verdict);
    }
}
