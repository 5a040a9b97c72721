package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.board.Board;
import queens.support.Lists;
import queens.testing.Fixtures;

/** Marks each secret, and looks for the marks in every output. The problem is to double a number. */
class SecretsTest {
    private static final String INPUT = "7654321";
    private static final String ANSWER = "15308642";
    private static final String PURPOSE = "huge-number";
    private static final String RIGHT = program("printf(\"%d\", 2 * n);");
    private static final String ECHO = program("fprintf(stderr, \"%d\", n); printf(\"%d\", n == 1 ? 2 : n);");
    private static final String CRASH =
            program("int a[2] = {0, 2}; if (n > 1) return a[n] + 1 | 1; printf(\"%d\", a[n]);");

    @TempDir
    Path dir;

    private static String program(String body) {
        return "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\n" + body + "\n}\n";
    }

    @BeforeEach
    void writeTests() throws IOException {
        Fixtures.write(
                dir,
                "drawer/sample/1.in",
                "1\n",
                "drawer/sample/1.ans",
                "2\n",
                "drawer/secret/2-" + PURPOSE + ".in",
                INPUT + "\n",
                "drawer/secret/2-" + PURPOSE + ".ans",
                ANSWER + "\n");
    }

    private Cli run(String command, String subject, Object... options) {
        return Cli.judge(Stream.concat(
                        Stream.of(command, dir.resolve(subject), "--tests", dir.resolve("drawer")), Stream.of(options))
                .toArray());
    }

    private String page(String name) throws IOException {
        return Files.readString(dir.resolve("back/" + name + ".html"));
    }

    /** The terminal's text and each report's. */
    private List<String> outputs(String command, String subject, boolean hide, int status) throws IOException {
        Path folder = Files.createTempDirectory(dir, "out");
        List<String> kinds = List.of("csv", "json", "junit", "html");
        List<Object> options = new ArrayList<>(List.of("--hide-secret=" + hide));
        kinds.forEach(kind -> options.addAll(List.of("--" + kind, folder.resolve("r." + kind))));
        Cli cli = run(command, subject, options.toArray());
        List<String> outputs = new ArrayList<>(List.of(cli.expect(status) + cli.err()));
        for (String kind : kinds) {
            outputs.add(Files.readString(folder.resolve("r." + kind)));
        }
        return outputs;
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "grade"})
    void hideSecretHidesThemInEveryOutput(String command) throws IOException {
        Fixtures.write(dir, "c/amy.c", ECHO, "c/bob.c", CRASH);
        List<String> subjects = command.equals("check") ? List.of("c/amy.c", "c/bob.c") : List.of("c");
        int status = command.equals("check") ? 1 : 0;
        assertThat(outputs(command, subjects.get(0), false, status))
                .allSatisfy(output -> assertThat(output).contains(INPUT, ANSWER));
        for (String subject : subjects) {
            assertThat(outputs(command, subject, true, status))
                    .allSatisfy(output -> assertThat(output).contains("secret").doesNotContain(INPUT, ANSWER, PURPOSE));
        }
    }

    @Test
    void aStudentsPageShowsSecretsOnlyOnRequest() throws IOException {
        Fixtures.write(dir, "c/amy.c", ECHO, "c/bob.c", CRASH);
        run("grade", "c", "--student-pages", dir.resolve("back")).expect(0);
        assertThat(List.of(page("amy"), page("bob")))
                .allSatisfy(
                        page -> assertThat(page).contains("secret/2").doesNotContain(INPUT, ANSWER, PURPOSE, "drawer"));
        run("grade", "c", "--student-pages", dir.resolve("back"), "--show-secret")
                .expect(0);
        assertThat(page("amy")).contains(INPUT, ANSWER, PURPOSE).doesNotContain("drawer");
    }

    /** The program is right but for its letter case on the last of twenty queries. */
    @Test
    void theLinesAroundADifferenceAreAsSecretAsTheirTestAndNoStudentIsToldOfAnOption() throws IOException {
        String test = "drawer/secret/2-" + PURPOSE;
        Fixtures.write(
                dir,
                "drawer/sample/1.in",
                "1\n1\n",
                "drawer/sample/1.ans",
                "is 2\n",
                test + ".in",
                "20\n" + "1\n".repeat(19) + INPUT + "\n",
                test + ".ans",
                "is 2\n".repeat(19) + "is " + ANSWER + "\n",
                "c/amy.c",
                program("while (scanf(\"%d\", &n) == 1) printf(n > 1 ? \"IS %d\\n\" : \"is %d\\n\", 2 * n);"));

        List<String> open = outputs("check", "c/amy.c", false, 1);
        assertThat(open.get(0)).contains("> 21 | " + INPUT, "> 20 | IS " + ANSWER, "--compare any-case");
        assertThat(open.get(3)).contains("20 | IS " + ANSWER);
        assertThat(open.get(4)).contains(INPUT, "<mark>IS</mark> " + ANSWER, "--compare any-case");
        assertThat(Lists.concat(outputs("check", "c/amy.c", true, 1), outputs("grade", "c", true, 0)))
                .allSatisfy(output -> assertThat(output).doesNotContain(INPUT, ANSWER, "any-case", "Only the letter"));
        run("grade", "c", "--student-pages", dir.resolve("back")).expect(0);
        assertThat(page("amy")).doesNotContain(INPUT, ANSWER, "Only the letter");
        run("grade", "c", "--student-pages", dir.resolve("back"), "--show-secret")
                .expect(0);
        assertThat(page("amy"))
                .contains(INPUT, ANSWER, "Only the letter case differs")
                .doesNotContain("any-case");
    }

    @Test
    void showSecretNeedsPagesAndExcludesHideSecret() {
        assertThat(run("grade", "c", "--student-pages", dir.resolve("back"), "--show-secret", "--hide-secret")
                        .refusal())
                .contains("not both");
        assertThat(run("grade", "c", "--show-secret").refusal()).contains("needs --student-pages");
    }

    @Test
    void aCheckerThatFailsTellsNoStudentOfTheAnswer() throws IOException {
        Fixtures.write(dir, "c/amy.c", RIGHT, "checker.c", """
                #include <stdio.h>
                int main(int count, char **files) {
                    int answer;
                    fscanf(fopen(files[3], "r"), "%d", &answer);
                    fprintf(stderr, "the answer is %d", answer);
                    return answer == 2 ? 0 : 3;
                }
                """);
        Cli open = run("grade", "c", "--checker", dir.resolve("checker.c"), "--student-pages", dir.resolve("back"));
        assertThat(open.expect(3)).contains(ANSWER);
        assertThat(page("amy")).doesNotContain(ANSWER, "checker.c");
        Cli hidden = run("grade", "c", "--checker", dir.resolve("checker.c"), "--hide-secret");
        assertThat(hidden.expect(3) + hidden.err())
                .contains("without --hide-secret")
                .doesNotContain(ANSWER);
    }

    @Test
    void noWarningOrRefusalQuotesAHiddenAnswer() throws IOException {
        Fixtures.write(dir, "a.c", RIGHT, "t/1.in", Board.open(5).toString(), "t/1.ans", ANSWER);
        Object[] command = {
            "check", dir.resolve("a.c"), "--tests", dir.resolve("t"), "--problem", "2n-queens", "--hide-secret"
        };
        Cli stale = Cli.judge(command);
        assertThat(stale.expect(1) + stale.err()).contains("is stale").doesNotContain(ANSWER, "is 40");
        Fixtures.write(dir, "t/1.ans", ANSWER + " ways");
        assertThat(Cli.judge(command).refusal())
                .contains("without --hide-secret")
                .doesNotContain(ANSWER);
    }

    /** The generator's first two sizes give only inputs that are tests, one of them spaced otherwise. */
    @Test
    void aPageShowsAFreshInputThatIsNoTest() throws IOException {
        Fixtures.write(
                dir,
                "c/bob.c",
                program("printf(\"%d\", n % 1000 == 321 ? 0 : 2 * n);"),
                "right.c",
                RIGHT,
                "gen.c",
                """
                #include <stdio.h>
                #include <stdlib.h>
                int main(int count, char **arguments) {
                    int seed = atoi(arguments[1]), size = atoi(arguments[2]);
                    printf("%d\\n", size == 1 ? 1 : size == 2 ? 7654321 : 10 * seed);
                }
                """);
        Path suite = dir.resolve("suite");
        Cli.judge(
                        "generate",
                        "--out",
                        suite,
                        "--solution",
                        dir.resolve("right.c"),
                        "--generator",
                        dir.resolve("gen.c"),
                        "--max-n",
                        3,
                        "--count",
                        4)
                .expect(0);
        Fixtures.write(suite, "secret/03-generated.in", "  " + INPUT + "\r\n\r\n", "secret/03-generated.ans", ANSWER);
        String sample =
                Files.readString(suite.resolve("sample/01-generated.in")).strip();
        Fixtures.write(dir, "c/amy.c", program("printf(\"%d\", n == " + sample + " ? 2 * n : n);"));
        List<String> pages = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            Cli.judge("grade", dir.resolve("c"), "--tests", suite, "--student-pages", dir.resolve("back"))
                    .expect(0);
            pages.add(page("amy"));
        }
        assertThat(pages.get(0))
                .contains("not one of the tests")
                .doesNotContain(INPUT, ANSWER)
                .isEqualTo(pages.get(1));
        List<String> shown = Jsoup.parse(pages.get(0))
                .select(".failure pre, .failure .value")
                .eachText();
        String input = shown.get(0);
        assertThat(Integer.parseInt(input) % 10).as("made by size 3").isZero();
        assertThat(shown).containsExactly(input, "" + 2 * Integer.parseInt(input), input);
        assertThat(page("bob"))
                .contains("tests that it fails are secret")
                .doesNotContain("not one of the tests", INPUT, ANSWER);
    }

    @Test
    void studentsReadTheCommentButNeitherTheReasonNorAnotherName() throws IOException {
        Fixtures.write(
                dir,
                "c/260101 Amy/from Zebulon/zebulon_260102.c",
                "int main(void) { return oops; }",
                "c/260101 Amy/from Zebulon/Zebulon.zip",
                "torn",
                "c/260102 Zebulon.c",
                RIGHT,
                "c/Zebulon for Cat.c",
                program("int a[2] = {0}; printf(\"%d\", a[n + 1] + 77);"),
                "roster.csv",
                "id,name\n260101,Amy\n260102,Zebulon\n260103,Cat\n260104,Dan\n",
                "decisions.csv",
                """
                student,hand_in,file,score,reason,comment
                260101,,zebulon_260102.c,10,reported to the dean,please see me
                260103,Zebulon for Cat.c,,,reported to the dean,
                260104,,,,,get well soon
                """);
        Cli teacher = run(
                "grade",
                "c",
                "--roster",
                dir.resolve("roster.csv"),
                "--overrides",
                dir.resolve("decisions.csv"),
                "--student-pages",
                dir.resolve("back"),
                "--show-secret");
        assertThat(teacher.expect(0)).contains("reported to the dean", "please see me");
        assertThat(page("260101-Amy")).contains("please see me", "score to 10", "oops", "***_***.c", "***.zip");
        assertThat(page("260104-Dan")).contains("get well soon");
        assertThat(List.of(page("260101-Amy"), page("260103-Cat")))
                .allSatisfy(page -> assertThat(page).doesNotContainIgnoringCase("dean", "zebulon", "260102"));
    }

    @Test
    void moodlesFeedbackHasTheCommentButNoSecret() throws IOException {
        Fixtures.write(
                dir,
                "c/Amy Ash_11_assignsubmission_file_/zebulon.txt.xyz",
                "?",
                "c/Zebulon Yew_12_assignsubmission_file_/a.c",
                ECHO,
                "sheet.csv",
                """
                Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments
                Participant 11,Amy Ash,Submitted for grading,,100.00,Yes,
                Participant 12,Zebulon Yew,Submitted for grading,,100.00,Yes,
                """,
                "decisions.csv",
                "student,score,reason,comment\nAmy Ash,10,reported to the dean,please see me\n");
        run(
                        "grade",
                        "c",
                        "--roster",
                        dir.resolve("sheet.csv"),
                        "--overrides",
                        dir.resolve("decisions.csv"),
                        "--gradebook",
                        dir.resolve("upload.csv"))
                .expect(0);
        List<String> rows = Files.readAllLines(dir.resolve("upload.csv"));
        assertThat(rows.get(1)).contains("please see me", "***.txt").doesNotContainIgnoringCase("dean", "zebulon");
        assertThat(rows.get(2)).contains("1 of 2").doesNotContain(INPUT, ANSWER);
    }
}
