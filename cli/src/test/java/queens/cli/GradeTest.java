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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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
    void gradesAChineseClassAgainstItsRoster() throws IOException {
        var zip = Fixtures.zip(
                Fixtures.GBK,
                "作业/00101_张三.c",
                RIGHT,
                "作业/张三丰的作业.c",
                WRONG,
                "作业/00103/src/main.c",
                RIGHT,
                "作业/00103/build/x.c",
                "int main(",
                "作业/00104.zip",
                Fixtures.zip(UTF_8, "p/8皇后.c", WRONG, "p/2n皇后.c", RIGHT),
                "作业/王伟.c",
                RIGHT,
                "作业/旁听生.c",
                RIGHT,
                "作业/00101_张三.exe",
                "MZ",
                "作业/.DS_Store",
                "",
                "__MACOSX/作业/._00101_张三.c",
                "");
        var run = grade(
                zip,
                "--csv",
                "-",
                "--roster",
                roster(
                        "三班名单;;\r\n;;\r\n序号;学号;姓名\r\n1;00101;张三\r\n2;00102;张三丰\r\n;;\r\n3;00103;李四\r\n4;00104;赵六\r\n5;00105;王伟\r\n6;00106;王伟\r\n"));
        var rows = run.csv(0);
        assertThat(summary(rows))
                .containsExactly(
                        "00101 张三 AC 100",
                        "00102 张三丰 WA 0",
                        "00103 李四 AC 100",
                        "00104 赵六 AC 100",
                        "00105 王伟 MISSING 0",
                        "00106 王伟 MISSING 0",
                        "旁听生  AC 100",
                        "王伟  AC 100");
        assertThat(rows.get(3).get("message")).contains("2 programs: judged 00104.zip/p/2n皇后.c");
        assertThat(run.out())
                .startsWith(
                        "student,name,submission,language,verdict,score,passed,total,max_cpu_ms,max_memory_kib,first_failure,message\n");
        assertThat(run.err())
                .contains(
                        "王伟.c is ambiguous: it could be 00105 王伟 or 00106 王伟",
                        "旁听生.c is unmatched",
                        "00104.zip has 2 programs");
    }

    @Test
    void aStrangersFileIsNeverCreditedInSilence() throws IOException {
        var zip = Fixtures.zip(
                UTF_8, "260101张伟.c", WRONG, "260199张伟.c", RIGHT, "李娜娜.c", RIGHT, "260113王芳.c", RIGHT, "刘洋的作业.c", RIGHT);
        var run = grade(zip, "--csv", "-", "--roster", roster("学号,姓名\n260101,张伟\n260102,李娜\n260103,王芳\n260104,刘洋"));
        assertThat(summary(run.csv(0)))
                .containsExactly(
                        "260101 张伟 WA 0",
                        "260102 李娜 MISSING 0",
                        "260103 王芳 AC 100",
                        "260104 刘洋 AC 100",
                        "260199张伟  AC 100",
                        "李娜娜  AC 100");
        assertThat(run.err())
                .contains(
                        "李娜娜.c is ambiguous: it could be 260102 李娜 or someone who is not on the roster",
                        "260199张伟.c is ambiguous",
                        "260113王芳.c was matched by name, though 260113 is not the id of 260103 王芳");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "姓氏,名字,ID号/张,伟,0101/李,娜,0102",
                "学号\\工号,学生姓名/0101,张伟/0102,李娜/任课教师签字：,",
                "序号,学号,姓名,,序号,学号,姓名/1,0101,张伟,,2,0102,李娜",
                "学号 Student ID,名字/---,---/0101,张伟/0102,李娜/```"
            })
    void readsChineseRostersAndMoodlesOrderOfNames(String text) throws IOException {
        var zip = Fixtures.zip(UTF_8, "0101.c", RIGHT, "娜 李_5512_assignsubmission_file_/a.c", WRONG);
        var run = grade(zip, "--csv", "-", "--roster", roster(text.replace('/', '\n')));
        assertThat(summary(run.csv(0))).containsExactly("0101 张伟 AC 100", "0102 李娜 WA 0");
        assertThat(run.err()).contains("lists 2 students; the first is 0101 张伟.");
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
                .contains("not this class's: bob.html\n");
    }

    @Test
    void understandsMoodlesNames() throws IOException {
        var zip = Fixtures.zip(
                UTF_8,
                "Li Lei_7002_assignsubmission_file_/a.c",
                RIGHT,
                "Han Mei_7001_assignsubmission_file_main.c",
                "#include \"r.h\"",
                "Han Mei_7001_assignsubmission_file_r.h",
                WRONG);
        assertThat(summary(grade(zip, "--csv", "-").csv(0))).containsExactly("Han Mei  WA 0", "Li Lei  AC 100");
        assertThat(summary(grade(
                                zip,
                                "--csv",
                                "-",
                                "--roster",
                                roster("First name\tLast name\tID number\nLei\tLi\t7001\nMei\tHan\t7002\n"))
                        .csv(0)))
                .containsExactly("7001 Lei Li AC 100", "7002 Mei Han WA 0");
    }

    @Test
    void looksThroughWrappersButNotThroughAStudentsProject() throws IOException {
        assertThat(summary(grade(Fixtures.zip(UTF_8, "a/b/amy/src/x.c", RIGHT), "--csv", "-")
                        .csv(0)))
                .containsExactly("amy  AC 100");
        assertThat(summary(grade(
                                Fixtures.zip(UTF_8, "all.zip", Fixtures.zip(UTF_8, "w/amy.c", RIGHT, "w/bob.c", WRONG)),
                                "--csv",
                                "-")
                        .csv(0)))
                .containsExactly("amy  AC 100", "bob  WA 0");
        assertThat(summary(grade(
                                Fixtures.zip(UTF_8, "g1/amy.c", RIGHT, "g1/bob.c", WRONG, "hw/cat.c", RIGHT),
                                "--csv",
                                "-",
                                "--roster",
                                roster("name\nAmy\nBob\nCat"))
                        .csv(0)))
                .containsExactly("Amy Amy AC 100", "Bob Bob WA 0", "Cat Cat AC 100");
    }

    @Test
    void aSeatNumberIsNotGuessedFromAnyDigit() throws IOException {
        assertThat(summary(grade(
                                Fixtures.zip(UTF_8, "amy_hw2.c", RIGHT, "12_bob_hw2.c", WRONG),
                                "--csv",
                                "-",
                                "--roster",
                                roster("id,name\n1,Amy\n12,Bob\n2,Cat"))
                        .csv(0)))
                .containsExactly("1 Amy AC 100", "12 Bob WA 0", "2 Cat MISSING 0");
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
    void namesThatNoFolderCouldHoldAreTheHandInsFault() throws IOException {
        var zip = Fixtures.zip(
                UTF_8,
                "amy/m.c",
                RIGHT,
                "amy/a.h",
                "",
                "amy/a.h/b.h",
                "",
                "bob/m.c",
                RIGHT,
                "bob/" + "x".repeat(300) + ".h",
                "",
                "cat/m.c",
                RIGHT,
                "cat/\0.h",
                "",
                "dan.cpp",
                "//\n".repeat(300_000) + RIGHT.replace("int puts", "extern \"C\" int puts"));
        assertThat(summary(grade(zip, "--csv", "-").csv(0)))
                .containsExactly("amy  CE 0", "bob  CE 0", "cat  CE 0", "dan  AC 100");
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,Amy|no header row",
                "id,name|lists no students",
                "id,name/1,Amy/1,Bob|given to both",
                "id,name/2.02301E+11,Amy|lost digits"
            })
    void aBadRosterIsRefused(String text, String message) throws IOException {
        assertThat(grade(Fixtures.zip(UTF_8, "amy.c", RIGHT), "--roster", roster(text.replace('/', '\n')))
                        .refusal())
                .contains(message);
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
