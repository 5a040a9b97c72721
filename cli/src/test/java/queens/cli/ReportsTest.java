package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.board.Board;
import queens.testing.Fixtures;

class ReportsTest {
    /** Prints bytes that XML cannot hold, on both streams. */
    private static final String GARBAGE =
            "#include <stdio.h>\nint main(void) { const char s[] = \"]]><&\\0\\1\\xff\\xef\\xbf\\xbe\"; fwrite(s, 1, sizeof s, stdout); fwrite(s, 1, sizeof s, stderr); }";

    private static final String ECHO =
            "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) { putchar(c); fputc(c, stderr); } }";

    @TempDir
    Path dir;

    private Path oneColour() {
        return Fixtures.TESTDATA.resolve("2n-queens/submissions/wrong_answer/one_colour.c");
    }

    @Test
    void jsonOnStdoutIsTheReportAlone() {
        var report = JsonParser.parseString(
                        Cli.judge("check", oneColour(), "--json", "-").expect(1))
                .getAsJsonObject();
        assertThat(report.get("format_version").getAsInt()).isEqualTo(1);
        assertThat(report.get("confined").getAsBoolean()).isEqualTo(Cli.HAS_SANDBOX);
        var submission = report.getAsJsonArray("submissions").get(0).getAsJsonObject();
        assertThat(submission.getAsJsonObject("explanation").get("mistakes")).hasToString("[\"one-colour\"]");
        assertThat(submission.getAsJsonArray("tests")).hasSize(30);
        assertThat(Cli.judge("check", oneColour(), "--json", "-", "--csv", "-").refusal())
                .contains("cannot both go to standard output");
    }

    @Test
    void everyJsonFieldIsDocumented() throws IOException {
        Fixtures.write(
                dir,
                "c/amy.c",
                Files.readString(oneColour()),
                "t/1.in",
                Fixtures.BLOCKED_4,
                "t/1.ans",
                "0",
                "t/submissions/wrong_answer/a.c",
                Files.readString(oneColour()));
        String all = Cli.judge("check", oneColour(), "--json", "-").expect(1)
                + Cli.judge("grade", dir.resolve("c"), "--json", "-").expect(0)
                + Cli.run("verify", dir.resolve("t"), "--json", "-").expect(1);
        var fields = Pattern.compile("(?m)^ *\"(\\w+)\":")
                .matcher(all)
                .results()
                .map(field -> "`" + field.group(1) + "`")
                .collect(Collectors.toSet());
        assertThat(fields).contains("`students`", "`catching_input`", "`as_named`");
        assertThat(Fixtures.ROOT.resolve("docs/reports.md")).content(UTF_8).contains(fields);
    }

    @Test
    void junitIsWellFormedWhateverWasPrinted() throws Exception {
        Fixtures.write(dir, "c/amy.c", GARBAGE, "c/bob.c", "\1int <&", "roster.csv", "name\nAmy\nBob\n<Cat>\n");
        String xml = Cli.judge(
                        "grade", dir.resolve("c"), "--roster", dir.resolve("roster.csv"), "--fail-fast", "--junit", "-")
                .expect(0);
        var document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)));
        var path = XPathFactory.newInstance().newXPath();
        assertThat(path.evaluate("concat(/*/@tests, ' ', /*/@failures, ' ', /*/@skipped)", document))
                .isEqualTo("32 3 29");
        assertThat(path.evaluate("//testsuite[@name='Amy']//failure", document))
                .contains("]]><&\\x00\\x01\uFFFD\\uFFFE");
        assertThat(path.evaluate(
                        "concat(//testsuite[@name='Bob']//failure/@type, //testsuite[@name='<Cat>']//failure/@type)",
                        document))
                .isEqualTo("CEMISSING");
    }

    @Test
    void aStudentsPageHasNothingOfAnyoneElseAndSecretsOnlyOnRequest() throws IOException {
        Fixtures.write(
                dir,
                "c/amy.c",
                ECHO,
                "c/bob.c",
                "/* bobs-idea */" + ECHO,
                "c/amy and bob.c",
                ECHO,
                "roster.csv",
                "name\nAmy\nBob\nCat\n",
                "t/secret/1.in",
                Board.open(7).toString(),
                "t/secret/1.ans",
                "496");
        for (String pages : List.of("open", "hidden")) {
            Cli.judge(
                            "grade",
                            dir.resolve("c"),
                            "--tests",
                            dir.resolve("t"),
                            "--roster",
                            dir.resolve("roster.csv"),
                            "--student-pages",
                            dir.resolve(pages),
                            "--show-secret=" + pages.equals("open"))
                    .expect(0);
        }
        assertThat(Fixtures.snapshot(dir.resolve("open")))
                .containsOnlyKeys("Amy.html", "Bob.html", "Cat.html", "amy-and-bob.html");
        assertThat(dir.resolve("open/Amy.html"))
                .content(UTF_8)
                .contains("<svg", "1 1 1 1 1 1 1", ">496<")
                .doesNotContainIgnoringCase("bob");
        assertThat(dir.resolve("hidden/Amy.html"))
                .content(UTF_8)
                .contains("secret/1", "getchar", "not one of the tests")
                .doesNotContain("1 1 1 1", ">496<", "expected 496");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "if (n == 7) for (;;);|too slow|n = 7",
                "if (n == 7) n = 1;|array sizes|largest n",
                "if (n == 6) return 0;|prints nothing|count is 0"
            })
    void aHiddenPageExplainsWithoutTellingOfASecretTest(String slip, String kept, String secret, @TempDir Path folder)
            throws IOException {
        Fixtures.write(
                folder,
                "t/1.in",
                Fixtures.OPEN_4,
                "t/1.ans",
                "2",
                "t/2.in",
                Board.of(6, (r, c) -> r > 0).toString(),
                "t/2.ans",
                "0",
                "t/3.in",
                Board.open(7).toString(),
                "t/3.ans",
                "496",
                "a.c",
                "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); " + slip
                        + " printf(\"%d\", n == 4 ? 2 : n == 7 ? 496 : n == 6 ? 0 : 12345); }");
        for (boolean hide : new boolean[] {false, true}) {
            String page = Cli.judge(
                            "check",
                            folder.resolve("a.c"),
                            "--tests",
                            folder.resolve("t"),
                            "--time-limit",
                            0.2,
                            "--html",
                            "-",
                            "--hide-secret=" + hide)
                    .expect(1);
            assertThat(page).contains(kept).doesNotContain("passes the samples");
            assertThat(page.contains(secret)).isEqualTo(!hide);
        }
    }
}
