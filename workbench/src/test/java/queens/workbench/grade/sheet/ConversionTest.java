package queens.workbench.grade.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.Message;
import queens.support.sheet.Sheet;

class ConversionTest {
    private static final List<Sheet.Edit> SCORE = List.of(new Sheet.Edit(0, 2, "40.5", true));

    /** Its first row is an id, a mark, the score to come and a total that is weighted on a hidden sheet. */
    private static Sheet marks(boolean xlsx, Consumer<Row> more) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var book = WorkbookFactory.create(xlsx)) {
            var row = book.createSheet("名单").createRow(0);
            book.createSheet("weights").createRow(0).createCell(0).setCellValue(2);
            book.setSheetHidden(1, true);
            var weight = book.createName();
            weight.setNameName("weight");
            weight.setRefersToFormula("weights!$A$1");
            var padded = book.createCellStyle();
            padded.setDataFormat(book.createDataFormat().getFormat("00000"));
            row.createCell(0).setCellValue(7);
            row.getCell(0).setCellStyle(padded);
            row.createCell(1).setCellValue(-1.5);
            // This format would round the mark.
            row.getCell(1).setCellStyle(padded);
            row.createCell(3).setCellFormula("SUM(B1:C1)*weight");
            row.getSheet().addMergedRegion(CellRangeAddress.valueOf("A3:B3"));
            more.accept(row);
            book.write(bytes);
        }
        return SheetFiles.allIn(bytes.toByteArray(), "f").get(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theOtherFormatHasTheNumbersFormulasAndSheets(boolean xlsx) throws IOException {
        var written = SheetFiles.write(marks(xlsx, row -> {}), xlsx ? ".xls" : ".xlsx", SCORE);
        assertThat(written.notes()).isEmpty();
        assertThat(SheetFiles.allIn(written.content().read(), "f"))
                .singleElement()
                .satisfies(sheet -> assertThat(sheet.rows()).containsExactly(List.of("00007", "-1.5", "40.5", "78")));
        try (var book = WorkbookFactory.create(
                new ByteArrayInputStream(written.content().read()))) {
            var row = book.getSheet("名单").getRow(0);
            assertThat(book.getSpreadsheetVersion())
                    .isEqualTo(xlsx ? SpreadsheetVersion.EXCEL97 : SpreadsheetVersion.EXCEL2007);
            assertThat(row.getCell(1).getNumericCellValue()).isEqualTo(-1.5);
            assertThat(row.getCell(3).getCellFormula()).isEqualTo("SUM(B1:C1)*weight");
            assertThat(row.getSheet().getMergedRegions()).containsExactly(CellRangeAddress.valueOf("A3:B3"));
        }
    }

    @Test
    void csvHasTheNewTotalsAndNamesWhatItLacks() throws IOException {
        var written = SheetFiles.write(
                marks(true, row -> {
                    row.createCell(4).setCellFormula("INFO(\"system\")");
                    row.getCell(4).setCellValue("old");
                }),
                ".csv",
                SCORE);
        assertThat(written.content().read()).asString(UTF_8).isEqualTo("00007,-1.5,40.5,78,old\n");
        assertThat(written.notes())
                .map(Message::toString)
                .satisfiesExactly(
                        stale -> assertThat(stale).contains("could not be worked out", "名单!E1"),
                        sheets -> assertThat(sheets).contains("holds one sheet").endsWith("weights"));
    }

    @Test
    void whatTheOtherFormatDoesNotGetIsNamedOrRefused() throws IOException {
        Sheet drawn = marks(
                true,
                row -> row.getSheet()
                        .getSheetConditionalFormatting()
                        .addConditionalFormatting(
                                new CellRangeAddress[] {CellRangeAddress.valueOf("C1:C9")},
                                row.getSheet()
                                        .getSheetConditionalFormatting()
                                        .createConditionalFormattingRule("C1<60")));
        assertThat(SheetFiles.write(drawn, ".xls", SCORE).notes())
                .singleElement()
                .asString()
                .contains("charts", "名单");
        Sheet wide = marks(true, row -> row.createCell(256).setCellValue(1));
        assertThatThrownBy(() -> SheetFiles.write(wide, ".xls", SCORE)).hasMessageContaining("名单!IW1");
    }

    @Test
    void aFunctionOfExcel2007GetsItsPrefixInAnXlsFileAndIsWorkedOut() throws IOException {
        Sheet sheet = marks(true, row -> row.getCell(3).setCellFormula("IFERROR(1/0,C1)&\"IFERROR(\""));
        byte[] file = SheetFiles.write(sheet, ".xls", SCORE).content().read();
        try (var book = WorkbookFactory.create(new ByteArrayInputStream(file))) {
            var total = book.getSheetAt(0).getRow(0).getCell(3);
            assertThat(total.getCellFormula()).isEqualTo("_xlfn.IFERROR(1/0,C1)&\"IFERROR(\"");
            assertThat(total.getStringCellValue()).isEqualTo("40.5IFERROR(");
        }
    }
}
