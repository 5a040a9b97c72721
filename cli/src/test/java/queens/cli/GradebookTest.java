package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static queens.cli.Course.RIGHT;
import static queens.cli.Course.WRONG;
import static queens.cli.Course.scores;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** What the teacher uploads, and the teacher's own decisions. */
class GradebookTest {
    private Course course;
    private Path out;
    private Path decisions;

    @BeforeEach
    void start(@TempDir Path dir) throws IOException {
        course = new Course(dir).handIn(1, "001001.c", RIGHT, "001002.c", WRONG, "001003.pdf", "%PDF");
        out = dir.resolve("upload.csv");
        decisions = dir.resolve("decisions.csv");
    }

    @Test
    void canvasKeepsItsRowsItsMarksAndItsDecimalComma() throws IOException {
        String sheet = "\uFEFF" + """
        Student;ID;SIS User ID;Section;Old (1);Queens (2)
        ;;;;;Manual Posting
            Points Possible;;;;5;12,50
        "A, a";1;001001;x;4;%s
        B;2;001002;x;;EX
        C;3;001003;x;;
        D;4;001004;x;;7
        "Student, Test";9;;x;;
        """.replace("\n", "\r\n");
        assertThat(course.roster(sheet.formatted("3")).grade("--gradebook", out).refusal())
                .contains("--column", "Old (1), Queens (2)");
        assertThat(course.grade("--gradebook", out, "--column", "Quens").refusal())
                .contains("no one column");
        var run = course.grade("--gradebook", out, "--column", "queens");
        assertThat(out).content(UTF_8).isEqualTo(sheet.formatted("12,5"));
        assertThat(course.dir.resolve("roster.csv")).content(UTF_8).isEqualTo(sheet.formatted("3"));
        assertThat(run.err())
                .contains("(3 → 12,5)", "such as EX: 001002 B", "is held: 001003 C", "handed in: 001004 D");
    }

    @Test
    void moodleGetsFeedbackAfterTheTeachersOwnAndALockedGradeStays() throws IOException {
        String sheet =
                "Identifier,ID number,Grade,Maximum Grade,Grade can be changed,Feedback comments\nParticipant 1,001001,%s,20.00,Yes,%s\nParticipant 2,001002,9,20.00,No,\n";
        course.roster(sheet.formatted("", "Nice")).grade("--gradebook", out).expect(0);
        assertThat(out)
                .hasContent(sheet.formatted("20", "\"Nice | [queens] accepted, 1 of 1 tests passed [/queens]\""));
    }

    @Test
    void blackboardsTextNamedXlsStaysUtf16() throws IOException {
        String sheet =
                "\uFEFF\"Username\"\t\"Availability\"\t\"Total [Total Pts: up to 50 Score] |1\"\t\"Q [Total Pts: 50 Score] |2\"\n\"001001\"\t\"Yes\"\t\"\"\t\"%s\"\n";
        Files.write(
                course.dir.resolve("roster.csv"),
                sheet.formatted("Needs Grading").getBytes(UTF_16LE));
        course.grade("--gradebook", course.dir.resolve("up.xls")).expect(0);
        assertThat(course.dir.resolve("up.xls"))
                .hasBinaryContent(sheet.formatted("50").getBytes(UTF_16LE));
    }

    @Test
    void libreOfficeOpensChaoxingsTemplateAndANewWorkbook() throws Exception {
        try (var book = new org.apache.poi.hssf.usermodel.HSSFWorkbook();
                var file = Files.newOutputStream(course.dir.resolve("roster.csv"))) {
            var sheet = book.createSheet();
            for (String line : List.of("作业名称：三", "学号/工号,学生姓名,分数,作业批语", "001001,张三")) {
                var row = sheet.createRow(sheet.getPhysicalNumberOfRows());
                Stream.of(line.split(","))
                        .forEach(text ->
                                row.createCell(row.getPhysicalNumberOfCells()).setCellValue(text));
            }
            book.write(file);
        }
        for (String name : List.of("a.xls", "b.xlsx")) {
            course.grade("--gradebook", course.dir.resolve(name), "--lang", "zh")
                    .expect(0);
        }
        office("--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "a.xls", "b.xlsx");
        assertThat(List.of("a.csv", "b.csv"))
                .allSatisfy(name -> assertThat(course.dir.resolve(name))
                        .content(UTF_8)
                        .contains("作业名称：三", "001001", "张三", ",100,", "通过 1/1"));
    }

    private void office(String... arguments) throws Exception {
        var command = new ArrayList<>(List.of(
                Needs.program("soffice").toString(),
                "--headless",
                "-env:UserInstallation=" + course.dir.resolve("office").toUri()));
        command.addAll(List.of(arguments));
        assertThat(new ProcessBuilder(command)
                        .directory(course.dir.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
    }

    @Test
    void aPlainRosterGetsANewColumnAndAnEditedCopyIsKept() throws IOException {
        course.roster("id,name\n001001,A\n001004,D\n");
        assertThat(course.grade("--gradebook", out, "--column", "name").refusal())
                .contains("cannot take the scores");
        assertThat(course.grade("--gradebook", course.dir.resolve("roster.csv"), "--column", "Q")
                        .refusal())
                .contains("roster.csv");
        Files.writeString(out, "id,name,Q\n001004,D,8\n");
        for (int run = 0; run < 2; run++) {
            course.grade("--gradebook", out, "--column", "Q", "--out-of", "10").expect(0);
        }
        assertThat(out).hasContent("id,name,Q\n001001,A,10\n001004,D,8\n");
        assertThat(course.dir.resolve("upload.before.csv")).hasContent("id,name,Q\n001004,D,8\n");
        assertThat(course.dir.resolve("upload.before-2.csv")).doesNotExist();
    }

    @Test
    void aStarterListsTheDoubtsAndDecidesNothing() throws IOException {
        course.roster("id,name\n001001,A\n001002,B\n001003,C\n001004,D\n").handIn(1, "04.c", RIGHT);
        assertThat(course.grade().err()).contains("3 cases need your decision");
        String before = scores(course.rows("--overrides", decisions));
        assertThat(decisions)
                .content()
                .contains("001003 C: no program could be read from 001003.pdf", ",04.c,,,,,,,,perhaps from 001004 D");
        assertThat(scores(course.rows("--overrides", decisions)))
                .isEqualTo(before)
                .contains("001004= ");
    }

    @Test
    void decisionsShowInEveryReport() throws IOException {
        course.roster("id,name\n001001,A\n001002,B\n001003,C\n001004,D\n001005,E\n")
                .handIn(1, "x.c", RIGHT, "001002_old.c", RIGHT)
                .handIn(9, "001002_new.c", WRONG);
        Files.write(
                decisions,
                "student,hand_in,file,score,reason\r\n1004,x.c,,,\r\n001002,,001002_old.c,,\r\n001003,,,85,手写 <b>\r\nE,,,60,ill\r\n"
                        .getBytes(Fixtures.GBK));
        Path dir = course.dir;
        var rows = course.rows(
                "--overrides",
                decisions,
                "--json",
                dir.resolve("r.json"),
                "--junit",
                dir.resolve("r.xml"),
                "--html",
                dir.resolve("r.html"),
                "--student-pages",
                dir.resolve("back"),
                "--gradebook",
                out,
                "--column",
                "Q");
        assertThat(scores(rows)).isEqualTo("001001=100 001002=100 001003=85 001004=100 001005=60");
        assertThat(out).content().contains("001003,C,85", "001005,E,60");
        assertThat(List.of("r.json", "r.xml", "r.html"))
                .allSatisfy(name ->
                        assertThat(dir.resolve(name)).content(UTF_8).contains("the teacher set the score to 85% (手写"));
        assertThat(dir.resolve("r.html")).content(UTF_8).doesNotContain("手写 <b>");
        assertThat(dir.resolve("back/001003-C.html"))
                .content(UTF_8)
                .contains("the teacher set the score to 85")
                .doesNotContain("手写");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        9,,,50,why                       | no student has the id or the name "9"
        001001,,,101,why                 | not from 0% to 100%
        001001,,,50,                     | needs a reason
        ,,,50,why                        | names no student
        001001,,,,why                    | but decides nothing
        001001,nothing.c,,,              | has no hand-in "nothing.c"
        001001,,nothing.c,,              | their files are 001001.c
        001001,,,1,a;001001,,,2,b        | row 3: an earlier row
        """)
    void aDecisionThatCannotBeAppliedIsRefused(String rows, String why) throws IOException {
        Files.writeString(decisions, "student,hand_in,file,score,reason\n" + rows.replace(';', '\n'));
        assertThat(course.roster("id\n001001").grade("--overrides", decisions).refusal())
                .contains(why);
    }

    @Test
    void aMarkIsRoundedOnceAfterItsPenaltyAndItsScaling() throws IOException {
        Fixtures.write(course.dir.resolve("tests"), "2.in", "2", "2.ans", "2", "3.in", "3", "3.ans", "3");
        String sheet =
                "Identifier,ID number,Status,Grade,Maximum Grade\nParticipant 1,001001,,%s,300\nParticipant 2,001002,1 day late,%s,300\n";
        var rows = course.roster(sheet.formatted("", "")).rows("--gradebook", out, "--late-penalty", 50);
        assertThat(scores(rows)).startsWith("001001=66.67 001002=16.67");
        assertThat(out).hasContent(sheet.formatted("200", "50"));
    }
}
