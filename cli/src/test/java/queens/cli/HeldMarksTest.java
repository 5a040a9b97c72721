package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** A doubtful mark waits for the teacher, and a doubt that changes no points holds nothing. */
class HeldMarksTest {
    private static final String SUM = Arithmetic.SUM;
    private static final String NEARLY = Arithmetic.NEARLY_SUM;
    private static final String MAIN = "import calc\na, b = map(int, input().split())\nprint(calc.add(a, b))\n";
    private static final String CALC = "def add(a, b):\n    return a + b\n";

    @TempDir
    Path dir;

    @BeforeEach
    void writeTheTests() throws IOException {
        Arithmetic.write(dir);
    }

    private static String attempt(int day, String file) {
        return "Lab_1001_attempt_2026-10-" + (10 + day) + "-10-00-00_" + file;
    }

    private Cli grade(Object... options) {
        return Cli.judge(Stream.concat(
                        Stream.of(
                                "grade",
                                dir.resolve("class"),
                                "--tests",
                                dir.resolve("sum"),
                                "--roster",
                                dir.resolve("roster.csv"),
                                Cli.AMPLE_TIME),
                        Stream.of(options))
                .toArray());
    }

    private String marks(Object... options) throws IOException {
        return Arithmetic.marks(
                grade(Stream.concat(Stream.of("--csv", "-"), Stream.of(options)).toArray())
                        .csv(0));
    }

    private void handIn(Object... files) throws IOException {
        Fixtures.write(dir.resolve("class"), files);
    }

    static Stream<Arguments> work() {
        return Stream.of(
                of("a clean class", "100 66.67 0", "1001.c", SUM, "1002.c", NEARLY),
                of(
                        "another program would score more",
                        "other-program(66.67) 100 0",
                        "1001/main.c",
                        NEARLY,
                        "1001/mine.c",
                        SUM,
                        "1002.c",
                        SUM),
                of(
                        "another program would not",
                        "66.67 100 0",
                        "1001/main.c",
                        NEARLY,
                        "1001/other.c",
                        Arithmetic.PRODUCT,
                        "1002.c",
                        SUM),
                of(
                        "a document would",
                        "other-program(66.67) 100 0",
                        "1001/a.c",
                        NEARLY,
                        "1001/answer.txt",
                        SUM,
                        "1002.c",
                        SUM),
                of(
                        "an earlier version by the stamp",
                        "66.67 0 0",
                        attempt(1, "sum.c"),
                        SUM,
                        attempt(2, "sum_v2.c"),
                        NEARLY),
                of(
                        "an earlier program of another name",
                        "other-program(33.33) 0 0",
                        attempt(1, "sum.c"),
                        SUM,
                        attempt(2, "ex2.c"),
                        Arithmetic.PRODUCT),
                of(
                        "a module came again",
                        "partial-upload(33.33) 0 0",
                        attempt(1, "main.py"),
                        MAIN,
                        attempt(1, "calc.py"),
                        CALC.replace('+', '*'),
                        attempt(2, "calc.py"),
                        CALC),
                of(
                        "it came unchanged",
                        "100 0 0",
                        attempt(1, "main.py"),
                        MAIN,
                        attempt(1, "calc.py"),
                        CALC,
                        attempt(2, "calc.py"),
                        CALC),
                of(
                        "the program came again without its module",
                        "partial-upload(0) 0 0",
                        attempt(1, "main.py"),
                        MAIN,
                        attempt(1, "calc.py"),
                        CALC,
                        attempt(2, "main.py"),
                        MAIN),
                of(
                        "a module's self-test",
                        "66.67 100 0",
                        "1001/main.py",
                        MAIN.replace("b))", "b) + (a == 2))"),
                        "1001/calc.py",
                        CALC + "if __name__ == '__main__':\n    print(4)\n",
                        "1002.c",
                        SUM),
                of("a photo", "unreadable(0) 100 0", "1001.jpg", "\0", "1002.c", SUM),
                of(
                        "a damaged archive beside a wrong program",
                        "unreadable(66.67) 100 0",
                        "1001/a.c",
                        NEARLY,
                        "1001/b.zip",
                        "PK",
                        "1002.c",
                        SUM),
                of("the same beside a right one", "100 100 0", "1001/a.c", SUM, "1001/b.zip", "PK", "1002.c", SUM),
                of("a stray hand-in", "100 100 owner(0) 100", "1001.c", SUM, "1002.c", SUM, "homework.c", SUM),
                of(
                        "a classmate who is not on the roster",
                        "100 100 100 66.67",
                        "1001.c",
                        SUM,
                        "1002.c",
                        SUM,
                        "1003.c",
                        SUM,
                        "1004.c",
                        NEARLY),
                of(
                        "a stray that earns nothing",
                        "100 100 0 0",
                        "1001.c",
                        SUM,
                        "1002.c",
                        SUM,
                        "homework.c",
                        Arithmetic.printing("-1L")),
                of(
                        "another assignment's programs",
                        "tests(33.33) tests(33.33) tests(0)",
                        "1001.c",
                        Arithmetic.PRODUCT,
                        "1002.c",
                        Arithmetic.LARGER,
                        "1003.c",
                        Arithmetic.printing("-1L")));
    }

    private static Arguments of(String name, String marks, Object... files) {
        return Arguments.argumentSet(name, marks, files);
    }

    @ParameterizedTest
    @MethodSource("work")
    void holdsOnlyWhatCouldChangeThePoints(String expected, Object[] files) throws IOException {
        Needs.program("python3");
        handIn(files);
        assertThat(marks()).isEqualTo(expected);
    }

    @Test
    void aLostAnswerHoldsEveryone() throws IOException {
        handIn("1001.c", SUM, "1002.c", SUM);
        Files.writeString(dir.resolve("sum/2.ans"), "\n");
        assertThat(marks()).isEqualTo("tests(66.67) tests(66.67) 0");
        handIn("1002.c", SUM.replace("printf", "if (a != 3) printf"));
        assertThat(marks()).isEqualTo("66.67 100 0");
    }

    @Test
    void aHeldMarkIsInNoGradebookAndOnNoStudentsPage() throws IOException {
        handIn("1001/main.c", NEARLY, "1001/mine.c", SUM, "1002.c", SUM);
        Files.writeString(dir.resolve("roster.csv"), "id,name,lab\n1001,Ada,9\n1002,Bo,\n");
        String out = grade(
                        "--gradebook",
                        dir.resolve("out.csv"),
                        "--column",
                        "lab",
                        "--student-pages",
                        dir.resolve("back"),
                        "--json",
                        dir.resolve("r.json"),
                        "--junit",
                        dir.resolve("r.xml"))
                .expect(0);
        assertThat(out)
                .containsSubsequence(
                        "1 mark is held",
                        "1001 Ada (provisional 66.67)",
                        "type 1001/mine.c under file",
                        "1 of 2 accepted");
        assertThat(Files.readAllLines(dir.resolve("out.csv"))).contains("1001,Ada,9", "1002,Bo,100");
        assertThat(dir.resolve("back/1001-Ada.html"))
                .content(UTF_8)
                .contains("waiting for your teacher")
                .doesNotContain("66.67", "would score");
        var ada = JsonParser.parseString(Files.readString(dir.resolve("r.json")))
                .getAsJsonObject()
                .getAsJsonArray("students")
                .get(0)
                .getAsJsonObject();
        assertThat(ada.get("score").isJsonNull()).isTrue();
        assertThat(ada.get("provisional").getAsString()).isEqualTo("66.67");
        assertThat(dir.resolve("r.xml"))
                .content(UTF_8)
                .contains("name=\"held\"")
                .doesNotContain("value=\"66.67\"");
        assertThat(grade("--gradebook", dir.resolve("out.csv"), "--column", "lab", "--fail-fast")
                        .refusal())
                .contains("--fail-fast skips tests");
    }

    @ParameterizedTest
    @CsvSource({"confirm,yes,66.67", "file,1001/mine.c,100"})
    void oneCellOfItsRowSettlesIt(String column, String text, String mark) throws IOException {
        handIn("1001/main.c", NEARLY, "1001/mine.c", SUM, "1002.c", SUM);
        Path overrides = dir.resolve("decisions.csv");
        assertThat(marks("--overrides", overrides)).startsWith("other-program");
        Arithmetic.fillIn(overrides, "1001", column, text);
        assertThat(marks("--overrides", overrides)).isEqualTo(mark + " 100 0");
    }

    @Test
    void aConfirmationAnswersOnlyItsOwnQuestion() throws IOException {
        handIn("1001/main.c", NEARLY, "1001/mine.c", SUM, "1002.c", SUM);
        Path overrides = dir.resolve("decisions.csv");
        marks("--overrides", overrides);
        Arithmetic.fillIn(overrides, "1001", "confirm", "是");
        Files.writeString(dir.resolve("sum/2.ans"), "");
        assertThat(marks("--overrides", overrides)).startsWith("tests(33.33)");
    }

    @Test
    void aSetScoreIsHeldWhenItsHandInChanges() throws IOException {
        handIn("1001.c", NEARLY, "1002.c", NEARLY);
        Path overrides = Files.writeString(
                dir.resolve("decisions.csv"), "student,score,reason\n1001,8/10,appeal\n１００２,80%,appeal\n");
        assertThat(marks("--overrides", overrides)).isEqualTo("80 80 0");
        handIn("1001.c", SUM, "1002.c", SUM);
        assertThat(marks("--overrides", overrides)).isEqualTo("changed(80) changed(80) 0");
        Arithmetic.fillIn(overrides, "1001", "confirm", "yes");
        Arithmetic.fillIn(overrides, "1002", "score", "90%");
        Arithmetic.fillIn(overrides, "1002", "reason", "mended late");
        assertThat(marks("--overrides", overrides)).isEqualTo("80 90 0");
    }

    @Test
    void aBareScoreThatCouldBePointsIsRefused() throws IOException {
        handIn("1001.c", SUM);
        Path overrides = Files.writeString(dir.resolve("decisions.csv"), "student,score,reason\n1001,8,appeal\n");
        assertThat(grade(
                                "--overrides",
                                overrides,
                                "--gradebook",
                                dir.resolve("out.csv"),
                                "--column",
                                "lab",
                                "--out-of",
                                10)
                        .refusal())
                .contains("row 2", "8/10 or 8%");
    }

    @Test
    void latenessGoesByTheStampAndTheExtension() throws IOException {
        handIn(
                attempt(2, "a.c"),
                SUM,
                attempt(5, "a.c").replace("1001", "1002"),
                NEARLY,
                attempt(5, "a.c").replace("1001", "1003"),
                SUM);
        Path overrides = Files.writeString(dir.resolve("decisions.csv"), "student,extension\n1003,2026-10-15\n");
        assertThat(marks(
                        "--deadline", "2026-10-12 09:58", "--grace", 5, "--late-per-day", 10, "--overrides", overrides))
                .isEqualTo("100 40 100");
    }

    @Test
    void starterCodeIsNotJudgedAndEarnsNothing() throws IOException {
        Path starter = Files.writeString(dir.resolve("starter.c"), NEARLY);
        handIn(
                "1001/main.c",
                NEARLY,
                "1001/mine.c",
                SUM,
                "1002.c",
                "// by Bo\r\n" + NEARLY.replace("; ", ";\r\n"),
                "1003.c",
                NEARLY.replace("b == 0", "!b"));
        assertThat(marks("--starter", starter, "--gradebook", dir.resolve("out.csv"), "--column", "lab"))
                .isEqualTo("100 0 66.67");
        assertThat(Files.readAllLines(dir.resolve("out.csv"))).contains("1002,Bo Reed,0");
    }

    @Test
    void aStartersMainCountsWithTheStudentsOwnModule() throws IOException {
        Needs.program("python3");
        String stub = "def add(a, b):\n    return 4\n";
        Path starter = Fixtures.write(dir.resolve("starter"), "main.py", MAIN, "calc.py", stub);
        handIn("1001/main.py", MAIN, "1001/calc.py", CALC, "1002/main.py", MAIN, "1002/calc.py", stub);
        assertThat(marks("--starter", starter)).isEqualTo("100 0 0");
    }
}
