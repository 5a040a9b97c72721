package queens.workbench.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.problem.catalogue.Problems;
import queens.suite.TestSet;
import queens.support.Message;
import queens.testing.Fixtures;
import queens.workbench.Exam;
import queens.workbench.grade.roster.Roster;

/** From a download and a roster to a gradebook, with real programs on one test. */
class ClassroomTest {
    private static final String RIGHT = "int puts(const char *); int main(void) { puts(\"2\"); }";
    private static final String WRONG = RIGHT.replace('2', '3');

    @TempDir
    static Path dir;

    private static Grader grader;
    private static Exam exam;
    private static Gradebook chinese;
    private static Gradebook strangers;
    private static Gradebook oddFiles;

    @BeforeAll
    static void gradeTheClasses() throws IOException {
        grader = new Grader();
        try (var tests = TestSet.open(Fixtures.write(dir.resolve("tests"), "1.in", Fixtures.OPEN_4, "1.ans", "2"))) {
            exam = new Exam(tests, Problems.of(tests, Optional.empty()));
        }
        chinese = grade(
                Fixtures.zip(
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
                        ""),
                "三班名单;;\r\n;;\r\n序号;学号;姓名\r\n1;00101;张三\r\n2;00102;张三丰\r\n;;\r\n3;00103;李四\r\n4;00104;赵六\r\n5;00105;王伟\r\n6;00106;王伟\r\n");
        strangers = grade(
                Fixtures.zip(
                        UTF_8,
                        "260101张伟.c",
                        WRONG,
                        "260199张伟.c",
                        RIGHT,
                        "李娜娜.c",
                        RIGHT,
                        "260113王芳.c",
                        RIGHT,
                        "刘洋的作业.c",
                        RIGHT),
                "学号,姓名\n260101,张伟\n260102,李娜\n260103,王芳\n260104,刘洋");
        oddFiles = grade(
                Fixtures.zip(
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
                        "//\n".repeat(300_000) + RIGHT.replace("int puts", "extern \"C\" int puts")),
                "");
    }

    @AfterAll
    static void close() throws IOException {
        grader.close();
    }

    private static Gradebook grade(byte[] zip, String roster) throws IOException {
        Fixtures.write(dir, "class.zip", zip, "roster.csv", roster.getBytes(Fixtures.GBK));
        return grader.grade(
                dir.resolve("class.zip"),
                roster.isEmpty() ? Roster.NONE : Roster.read(dir.resolve("roster.csv")),
                exam);
    }

    private static List<String> rows(Gradebook book) {
        return book.grades().stream()
                .map(grade -> String.join(
                        " ",
                        grade.student(),
                        grade.name(),
                        grade.verdict(),
                        grade.score().map(BigDecimal::toPlainString).orElse("held")))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            an id, beside its build output | 0 | 00101 张三 AC 100
            the longer of two names        | 1 | 00102 张三丰 WA 0
            a project folder               | 2 | 00103 李四 AC 100
            a zip with two programs        | 3 | 00104 赵六 AC 100
            the first namesake             | 4 | 00105 王伟 MISSING held
            the second namesake            | 5 | 00106 王伟 MISSING held
            someone not on the roster      | 6 | 旁听生  AC 100
            the namesakes' file            | 7 | 王伟  AC 100
            """)
    void gradesAChineseClass(String what, int row, String expected) {
        assertThat(rows(chinese)).as(what).hasSize(8).element(row).isEqualTo(expected);
    }

    @Test
    void theRowSaysWhichProgramWasJudged() {
        assertThat(chinese.grades().get(3).summary().toString()).contains("2 programs: judged 00104.zip/p/2n皇后.c");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "王伟.c is ambiguous: it could be 00105 王伟 or 00106 王伟",
                "旁听生.c is unmatched",
                "00104 赵六: 2 programs"
            })
    void theTeacherIsTold(String note) {
        assertThat(chinese.notes())
                .map(Message::toString)
                .anySatisfy(told -> assertThat(told).contains(note));
    }

    @Test
    void notesAndRemarksCanBeReadInChinese() {
        assertThat(chinese.notes())
                .extracting(note -> note.in(Locale.CHINESE))
                .contains("作业/王伟.c 归属不明：可能属于 00105 王伟 或 00106 王伟", "已略过名单中的“三班名单,,”；这一行在表头之上");
        assertThat(chinese.grades().get(4).summary().in(Locale.CHINESE)).isEqualTo("没有交作业；请查看归属不明的 作业/王伟.c");
    }

    @Test
    void aStrangersFileDisplacesNoStudentsOwn() {
        assertThat(rows(strangers))
                .containsExactly(
                        "260101 张伟 WA held",
                        "260102 李娜 MISSING held",
                        "260103 王芳 MISSING held",
                        "260104 刘洋 AC 100",
                        "260113王芳  AC 100",
                        "260199张伟  AC 100",
                        "李娜娜  AC 100");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "李娜娜.c is ambiguous: it could be 260102 李娜 or someone who is not on the roster",
                "260199张伟.c is ambiguous",
                "260113王芳.c is ambiguous: it could be 260103 王芳"
            })
    void aStrangersFileIsNeverCreditedInSilence(String note) {
        assertThat(strangers.notes())
                .map(Message::toString)
                .anySatisfy(told -> assertThat(told).contains(note));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a name for both a file and a folder | 0 | amy  CE 0
            a name of 300 letters               | 1 | bob  AC 100
            a name with a NUL                   | 2 | cat  CE 0
            a source of 300,000 lines           | 3 | dan  AC 100
            """)
    void oddFilesAreNeverTheJudgesFault(String what, int row, String expected) {
        assertThat(rows(oddFiles)).as(what).hasSize(4).element(row).isEqualTo(expected);
    }

    @Test
    void aNameThatIsTooLongIsRefusedAndTheRestIsJudged() {
        assertThat(oddFiles.grades().get(1).feedback().remarks())
                .singleElement()
                .asString()
                .startsWith("refused bob/xxx")
                .endsWith("its name is longer than any file's can be");
    }

    @Test
    void aStudentsRefusalsLeaveOutRemarksThatNameOthers() throws IOException {
        var zip = Fixtures.zip(UTF_8, "amy/bob.c", RIGHT, "amy/amy.txt", "", "amy/torn.zip", "PK", "cat.c", RIGHT);
        var amy = grade(zip, "name\nAmy\nBob\nCat").grades().get(0);
        assertThat(amy.remarks()).hasSize(2);
        assertThat(amy.feedback().remarks())
                .singleElement()
                .asString()
                .startsWith("refused amy/torn.zip: it is not a zip");
        assertThat(amy.feedback().remarks().get(0).in(Locale.CHINESE)).startsWith("已拒收 amy/torn.zip：该文件");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            family and given names    | 姓氏,名字,ID号/张,伟,0101/李,娜,0102
            a line to sign            | 学号\\工号,学生姓名/0101,张伟/0102,李娜/任课教师签字：,
            two blocks side by side   | 序号,学号,姓名,,序号,学号,姓名/1,0101,张伟,,2,0102,李娜
            what is left of Markdown  | 学号 Student ID,名字/---,---/0101,张伟/0102,李娜/```
            """)
    void readsChineseRostersAndMoodlesOrderOfNames(String what, String roster) throws IOException {
        var zip = Fixtures.zip(UTF_8, "0101.c", RIGHT, "娜 李_5512_assignsubmission_file_/a.c", WRONG);
        assertThat(rows(grade(zip, roster.replace('/', '\n'))))
                .as(what)
                .containsExactly("0101 张伟 AC 100", "0102 李娜 WA 0");
    }

    static Stream<Arguments> layouts() throws IOException {
        var moodle = Fixtures.zip(
                UTF_8,
                "Li Lei_7002_assignsubmission_file_/a.c",
                RIGHT,
                "Han Mei_7001_assignsubmission_file_main.c",
                "#include \"r.h\"",
                "Han Mei_7001_assignsubmission_file_r.h",
                WRONG);
        return Stream.of(
                argumentSet("Moodle's names", moodle, "", List.of("Han Mei  WA 0", "Li Lei  AC 100")),
                argumentSet(
                        "Moodle's number is no id",
                        moodle,
                        "First name\tLast name\tID number\nLei\tLi\t7001\nMei\tHan\t7002\n",
                        List.of("7001 Lei Li AC 100", "7002 Mei Han WA 0")),
                argumentSet(
                        "wrappers around one project",
                        Fixtures.zip(UTF_8, "a/b/amy/src/x.c", RIGHT),
                        "",
                        List.of("amy  AC 100")),
                argumentSet(
                        "a zip as a wrapper",
                        Fixtures.zip(UTF_8, "all.zip", Fixtures.zip(UTF_8, "w/amy.c", RIGHT, "w/bob.c", WRONG)),
                        "",
                        List.of("amy  AC 100", "bob  WA 0")),
                argumentSet(
                        "a folder for each group",
                        Fixtures.zip(UTF_8, "g1/amy.c", RIGHT, "g1/bob.c", WRONG, "hw/cat.c", RIGHT),
                        "name\nAmy\nBob\nCat",
                        List.of("Amy Amy AC 100", "Bob Bob WA 0", "Cat Cat AC 100")),
                argumentSet(
                        "not every digit is a seat number",
                        Fixtures.zip(UTF_8, "amy_hw2.c", RIGHT, "12_bob_hw2.c", WRONG),
                        "id,name\n1,Amy\n12,Bob\n2,Cat",
                        List.of("1 Amy AC 100", "12 Bob WA 0", "2 Cat MISSING 0")));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void findsEachStudent(byte[] zip, String roster, List<String> expected) throws IOException {
        assertThat(rows(grade(zip, roster))).isEqualTo(expected);
    }
}
