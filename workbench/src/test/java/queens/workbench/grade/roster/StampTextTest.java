package queens.workbench.grade.roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StampTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Monday, 2 March 2026, 9:15 PM    | 2026-03-02T21:15
            Monday, March 2, 2026, 12:05 AM  | 2026-03-02T00:05
            2 Mar 2026 12:05 pm              | 2026-03-02T12:05
            2026年03月 2日 星期一 21:15        | 2026-03-02T21:15
            2026年3月2日 下午9:15              | 2026-03-02T21:15
            2026/3/2 21:15:09                | 2026-03-02T21:15:09
            2026-03-02T21:15:09Z             | 2026-03-03T05:15:09
            2026-03-02 21:15:09 UTC          | 2026-03-03T05:15:09
            2026-03-02 21:15:09 +0100        | 2026-03-03T04:15:09
            13/3/2026 21:15                  | 2026-03-13T21:15
            3/13/2026 21:15                  | 2026-03-13T21:15
            3/4/2026 21:15                   | ''
            3/14/26 21:15                    | ''
            2026-03-02 21:15 CST             | ''
            2026-03-02                       | ''
            2026-02-30 21:15                 | ''
            Montag, 2. März 2026, 21:15      | ''
            -                                | ''
            """)
    void readsOnlyWhatIsCertain(String text, String expected) {
        assertThat(StampText.read(text, ZoneId.of("Asia/Shanghai"))
                        .map(LocalDateTime::toString)
                        .orElse(""))
                .isEqualTo(expected);
    }

    @Test
    void aWorkbooksTimeIsReadHoweverItIsShown(@TempDir Path dir) throws IOException {
        var time = LocalDateTime.of(2026, 3, 4, 21, 15, 9);
        try (var book = new XSSFWorkbook();
                var out = Files.newOutputStream(dir.resolve("r.xlsx"))) {
            var sheet = book.createSheet();
            sheet.createRow(0).createCell(0).setCellValue("学号");
            sheet.getRow(0).createCell(1).setCellValue("提交时间");
            sheet.createRow(1).createCell(0).setCellValue("1001");
            var style = book.createCellStyle();
            style.setDataFormat(book.createDataFormat().getFormat("m/d/yy h:mm"));
            sheet.getRow(1).createCell(1).setCellValue(time);
            sheet.getRow(1).getCell(1).setCellStyle(style);
            sheet.createRow(2).createCell(0).setCellValue("1002");
            sheet.getRow(2).createCell(1).setCellValue("3/4/2026 21:15");
            book.write(out);
        }
        var roster = Roster.read(dir.resolve("r.xlsx"));
        assertThat(roster.statuses()).map(WorkStatus::handedIn).containsExactly(Optional.of(time), Optional.empty());
        assertThat(roster.notes()).singleElement().asString().contains("提交时间", "3/4/2026 21:15");
    }
}
