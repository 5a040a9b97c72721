package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;

class GradeTest {
    private static final String RIGHT = "int puts(const char *); int main(void) { puts(\"2\"); }";
    private static final String WRONG = RIGHT.replace('2', '3');

    @TempDir
    Path dir;

    private Cli grade(byte[] zip, Object... more) throws IOException {
        Fixtures.write(dir, "t/1.in", Fixtures.OPEN_4, "t/1.ans", "2", "class.zip", zip);
        return Cli.judge(Stream.concat(
                        Stream.of("grade", dir.resolve("class.zip"), "--tests", dir.resolve("t")), Stream.of(more))
                .toArray());
    }

    private static List<String> summary(List<Map<String, String>> rows) {
        return rows.stream()
                .map(row -> String.join(" ", row.get("student"), row.get("name"), row.get("verdict"), row.get("score")))
                .toList();
    }

    private Path roster(String text) throws IOException {
        return Files.write(dir.resolve("roster.csv"), text.getBytes(Fixtures.GBK));
    }

    @Test
    void theGradebookGoesToStandardOutputAndTheRestToStandardError() throws IOException {
        var zip = Fixtures.zip(Fixtures.GBK, "0101.c", RIGHT, "李娜.c", WRONG, "旁听生.c", RIGHT);
        var run = grade(zip, "--csv", "-", "--roster", roster("学号,姓名\n0101,张伟\n0102,李娜"));
        assertThat(summary(run.csv(0))).containsExactly("0101 张伟 AC 100", "0102 李娜 WA 0", "旁听生  AC 100");
        assertThat(run.out())
                .startsWith(
                        "student,name,submission,language,verdict,score,passed,total,max_cpu_ms,max_memory_kib,first_failure,message,late,adjustment,flags,similar_to,held,provisional\n");
        assertThat(run.err()).contains("lists 2 students; the first is 0101 张伟.", "旁听生.c is unmatched");
    }

    @Test
    void aBadRosterIsRefused() throws IOException {
        assertThat(grade(Fixtures.zip(UTF_8, "amy.c", RIGHT), "--roster", roster("1,Amy"))
                        .refusal())
                .contains("no header row");
    }

    @Test
    void aMistypedOptionReplacesNoRosterAndNoProgram() throws IOException {
        var zip = Fixtures.zip(UTF_8, "amy.c", RIGHT);
        assertThat(grade(zip, "--csv", roster("id,name\n1,Amy")).refusal()).contains("pass --roster");
        assertThat(grade(zip, "--html", Files.writeString(dir.resolve("a.c"), RIGHT))
                        .refusal())
                .contains("would replace the program");
        assertThat(grade(zip, "--csv", dir.resolve("g.xlsx")).refusal()).contains("end it in .csv");
        assertThat(dir.resolve("roster.csv")).hasContent("id,name\n1,Amy");
        assertThat(dir.resolve("a.c")).hasContent(RIGHT);
        grade(zip, "--csv", dir.resolve("g.csv")).expect(0);
        grade(zip, "--csv", dir.resolve("g.csv")).expect(0);
    }

    @Test
    void warnsOfAnotherClasssPages() throws IOException {
        Fixtures.write(dir, "back/amy.html", "", "back/bob.html", "");
        assertThat(grade(Fixtures.zip(UTF_8, "amy.c", RIGHT), "--student-pages", dir.resolve("back"))
                        .err())
                .contains("this run did not write: bob.html\n");
    }

    @Test
    void aHostileHandInStopsNoOneAndStaysText() throws IOException {
        byte[] deep = Fixtures.zip(UTF_8, "2.zip", Fixtures.zip(UTF_8, "3.zip", Fixtures.zip(UTF_8, "a.c", RIGHT)));
        var zip = Fixtures.zip(
                UTF_8,
                "../up.c",
                RIGHT,
                "deep.zip",
                deep,
                "torn.zip",
                "PK",
                "huge.c",
                new byte[5 << 20],
                "=cmd().c",
                RIGHT,
                "esc\033[31m.c",
                RIGHT.replace("\"2\"", "\"\\033[2J\""),
                "甲乙.c",
                RIGHT);
        var run = grade(zip, "--csv", dir.resolve("g.csv"));
        assertThat(run.expect(0) + run.err())
                .doesNotContain("\033")
                .contains(
                        "refused ../up.c",
                        "nested more than 2 deep",
                        "torn.zip: it is not a zip",
                        "limit of 200 files and 4 MiB");
        assertThat(Files.readString(dir.resolve("g.csv")))
                .startsWith("\uFEFFstudent,")
                .contains("\n'=cmd(),,'=cmd().c,c,AC,100,", "甲乙,,甲乙.c,c,AC");
        var lines =
                run.out().lines().filter(line -> line.matches(".* AC +100.*")).toList();
        assertThat(lines.get(0).indexOf("AC")).isEqualTo(lines.get(1).indexOf("AC") + "甲乙".length());
    }

    @Test
    void aMissingCompilerIsNotAZeroAndAFailedRunKeepsTheOldGradebook() throws IOException {
        var zip = Fixtures.zip(UTF_8, "amy.c", RIGHT, "bob.rs", "fn main() {}");
        assertThat(summary(grade(
                                zip,
                                "--csv",
                                "-",
                                "--languages",
                                Files.writeString(dir.resolve("l"), "rust.tool=no-such-tool"))
                        .csv(3)))
                .containsExactly("amy  AC 100", "bob  JE ");
        Path old = Files.writeString(dir.resolve("g.csv"), "old");
        grade("no zip".getBytes(UTF_8), "--csv", old).refusal();
        assertThat(old).hasContent("old");
    }

    @Test
    void aRosterRowThatIsPassedOverIsInTheWarningsAndTheJson() throws IOException {
        var run = grade(Fixtures.zip(UTF_8, "amy.c", RIGHT), "--json", "-", "--roster", roster("team,name\na,Amy\nb,"));
        assertThat(run.expect(0)).contains("it has no id and no name");
        assertThat(run.err()).contains("warning: passed over in the roster: \"b,\"");
    }

    @Test
    void aRosterWithAFaultIsNotReplacedEither() throws IOException {
        assertThat(grade(Fixtures.zip(UTF_8, "amy.c", RIGHT), "--csv", roster("id,name\n1,Amy\n1,Bob"))
                        .refusal())
                .contains("pass --roster");
    }
}
