package queens.workbench.grade.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.sheet.Sheet;
import queens.testing.Fixtures;

class SheetFilesTest {
    private static Sheet first(byte[] file) throws IOException {
        return SheetFiles.allIn(file, "f").get(0);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,''", "UTF-8,\uFEFF", "GBK,''", "UTF-16LE,\uFEFF", "UTF-16BE,\uFEFF"})
    void anEditChangesNoOtherByte(String encoding, String mark) throws IOException {
        String text = mark + "sep=;\r\n学号;\"a;\"\"b\r\nc\";分数;x\r\n\r\n 007 ;张三;%s;\"\"\r\n8;李四%s";
        byte[] edited = first(text.formatted("5", "").getBytes(encoding))
                .with(List.of(new Sheet.Edit(2, 2, "7.5", true), new Sheet.Edit(3, 3, "=好;", false)));
        assertThat(edited).isEqualTo(text.formatted("7.5", ";;\"'=好;\"").getBytes(encoding));
    }

    @Test
    void aRowOfQuotedCellsGetsAQuotedOne() throws IOException {
        assertThat(first("\"id\"\t\"x\"\n\"1\"\t\"\"\n".getBytes(UTF_8)).with(List.of(new Sheet.Edit(1, 1, "9", true))))
                .asString(UTF_8)
                .isEqualTo("\"id\"\t\"x\"\n\"1\"\t\"9\"\n");
    }

    @Test
    void anEncodingThatWouldBeDamagedIsNotWritten() {
        assertThatThrownBy(() -> first("\u00EF\u00BB\u00BFid,name\n1,Ren\u00E9\n".getBytes(ISO_8859_1))
                        .with(List.of()))
                .hasMessageContaining("save it as UTF-8");
    }

    @Test
    void aWebPageKeepsItsStylesAndCountsMergedCells() throws IOException {
        Sheet sheet = first("<table><tr><td rowspan=2 style=\"color:red\">班<td colspan=2>x<tr><td>007<td></table>"
                .getBytes(Fixtures.GBK));
        assertThat(sheet.rows()).containsExactly(List.of("班", "x", ""), List.of("", "007", ""));
        assertThat(sheet.with(List.of(new Sheet.Edit(1, 2, "<b>", false))))
                .asString(Fixtures.GBK)
                .contains("color:red\">班", "<td>007</td><td>&lt;b&gt;</td>");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWorkbookGivesWholeIdsAndKeepsItsStylesAndTotals(boolean xlsx) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var book = WorkbookFactory.create(xlsx)) {
            var row = book.createSheet("名单").createRow(1);
            var padded = book.createCellStyle();
            padded.setDataFormat(book.createDataFormat().getFormat("00000"));
            row.createCell(0).setCellValue(202601010001.0);
            row.createCell(1).setCellValue(7);
            row.getCell(1).setCellStyle(padded);
            row.createCell(2).setCellStyle(padded);
            row.createCell(3).setCellFormula("C2*2");
            book.write(bytes);
        }
        Sheet sheet = first(bytes.toByteArray());
        assertThat(sheet.isFormula(1, 3)).isTrue();
        Sheet edited =
                first(sheet.with(List.of(new Sheet.Edit(1, 2, "40", true), new Sheet.Edit(1, 4, "=1+1", false))));
        assertThat(edited.format()).isEqualTo(sheet.format());
        assertThat(edited.rows()).containsExactly(List.of(), List.of("202601010001", "00007", "00040", "80", "=1+1"));
    }

    @Test
    void aZipThatIsNoWorkbookIsRefused() {
        assertThatThrownBy(() -> first(Fixtures.zip(UTF_8, "a", "b"))).hasMessageContaining("not an Excel workbook");
    }
}
