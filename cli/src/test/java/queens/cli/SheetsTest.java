package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static queens.cli.Course.RIGHT;
import static queens.cli.Course.WRONG;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A gradebook speaks its sheet's language: its decimal mark, its scale, its formulas and its assignment. */
class SheetsTest {
    private static final String MOODLE =
            "Identifier,ID number,Status,Grade,%s,Feedback comments\nParticipant 1,001001,,%s\nParticipant 2,001002,,%s\n";

    private Course course;
    private Path out;

    @BeforeEach
    void start(@TempDir Path dir) throws IOException {
        course = new Course(dir);
        out = dir.resolve("upload.csv");
    }

    private Course twoStudents(String roster) throws IOException {
        return course.handIn(1, "001001.c", RIGHT, "001002.c", WRONG).roster(roster);
    }

    @Test
    void aPlainSheetKeepsItsDecimalCommasAndItsMarksBecomeNumbersInAWorkbook() throws IOException {
        String sheet = "id;name;old;Q\n001001;A;7,5;%s\n001002;B;8,25;%s\n;Average;;\n";
        twoStudents(sheet.formatted("", ""))
                .grade("--gradebook", out, "--column", "Q", "--out-of", 2.5)
                .expect(0);
        assertThat(out).hasContent(sheet.formatted("2,5", "0"));
        Path book = course.dir.resolve("b.xlsx");
        for (String column : List.of("Q", "R")) {
            assertThat(course.grade("--gradebook", book, "--column", column).err())
                    .doesNotContain("differ");
        }
        try (var written = WorkbookFactory.create(Files.newInputStream(book))) {
            var row = written.getSheetAt(0).getRow(1);
            assertThat(row.getCell(0).getStringCellValue()).isEqualTo("001001");
            assertThat(row.getCell(2).getNumericCellValue()).isEqualTo(7.5);
        }
    }

    @Test
    void aWorkbooksTotalsFollowEachLabIntoCsv() throws IOException {
        twoStudents("");
        try (var book = WorkbookFactory.create(false);
                var file = Files.newOutputStream(course.dir.resolve("roster.csv"))) {
            var sheet = book.createSheet();
            var header = sheet.createRow(0);
            List.of("id", "A", "B", "total")
                    .forEach(title ->
                            header.createCell(header.getPhysicalNumberOfCells()).setCellValue(title));
            sheet.createRow(1).createCell(0).setCellValue("001001");
            sheet.getRow(1).createCell(3).setCellFormula("B2+C2");
            book.write(file);
        }
        course.grade("--gradebook", out, "--column", "A").expect(0);
        course.grade("--gradebook", out, "--column", "B", "--out-of", 10).expect(0);
        assertThat(out).hasContent("id,A,B,total\n001001,100,10,110\n");
    }

    @Test
    void aScaleGetsItsOwnWordsOnceTheTeacherSaysWhatEarnsThem() throws IOException {
        String sheet =
                MOODLE.formatted("Scale", "%s,\"Fail\n Pass\nVery good\",=A1", "%s,\"Fail\n Pass\nVery good\",=A1");
        twoStudents(sheet.formatted("Pass", ""));
        assertThat(course.grade("--gradebook", out, "--out-of", 2).refusal())
                .contains("--scale \"Fail=0,Pass=60,Very good=80\"");
        assertThat(course.grade("--gradebook", out, "--scale", "Fail=0,Good=50").refusal())
                .contains("\"Good=50\"");
        assertThat(course.grade("--gradebook", out, "--scale", "Fail=0,Pass=0").refusal())
                .contains("\"Pass=0\"");
        assertThat(course.grade("--gradebook", out, "--scale", "Pass=50").refusal())
                .contains("a score of 0");
        assertThat(course.grade("--gradebook", out, "--scale", "Fail=0, Pass=50, Very good=100")
                        .err())
                .contains("(Pass → Very good)");
        assertThat(out).hasContent(sheet.formatted("Very good", "Fail"));
    }

    @Test
    void aRegradeReplacesOurFeedbackAndKeepsWhatWasTypedInTheGradebook() throws IOException {
        twoStudents(MOODLE.formatted("Maximum grade", ",10,\"See me | [queens] wrong answer [/queens] today\"", ",10,"))
                .grade("--gradebook", out)
                .expect(0);
        Files.writeString(out, Files.readString(out).replace(",0,10,\"", ",0,10,\"Try again | "));
        course.grade("--gradebook", out).expect(0);
        assertThat(Files.readAllLines(out))
                .satisfiesExactly(
                        header -> assertThat(header).startsWith("Identifier"),
                        first -> assertThat(first)
                                .endsWith("\"See me | [queens] accepted, 1 of 1 tests passed [/queens] today\""),
                        second -> assertThat(second)
                                .contains("\"Try again | [queens] wrong answer")
                                .containsOnlyOnce("[queens]"));
    }

    @Test
    void moodlesChineseWorksheetIsFilledIn() throws IOException {
        course.handIn(1, "张三_7_assignsubmission_file/a.c", RIGHT)
                .roster("识别码,用户全名,状态,成绩,最高成绩,允许更改成绩,最后修改（学生）,最后修改（教师）,评语反馈\n参与者7,张三,,,20.00,是,-,-,\n")
                .grade("--gradebook", out)
                .expect(0);
        assertThat(out).content(UTF_8).contains("参与者7,张三,,20,20.00,是,-,-,\"[queens] accepted");
    }

    @Test
    void anotherLabsColumnIsRefusedUntilItIsNamed() throws IOException {
        String sheet = "姓氏,名字,用户名,学生 ID,\"%s [总分: 1,000 分数] |7\"\n张,三,zs,1,%s\n";
        course.handIn(1, "Lab 2_zs_attempt_2026-10-01-10-00-00_a.c", RIGHT).roster(sheet.formatted("实验一", 9));
        assertThat(course.grade("--gradebook", out).refusal()).contains("\"Lab 2\"", "--column \"实验一\"");
        assertThat(out).doesNotExist();
        course.grade("--gradebook", out, "--column", "实验一").expect(0);
        assertThat(out).content(UTF_8).isEqualTo(sheet.formatted("实验一", 1000));
        course.roster(sheet.formatted("实验二", ""))
                .grade("--gradebook", course.dir.resolve("two.csv"))
                .expect(0);
    }
}
