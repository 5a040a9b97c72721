package queens.workbench.grade.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import queens.support.sheet.Sheet;

class SheetLimitsTest {
    private static List<List<String>> rows(byte[] file) throws IOException {
        return SheetFiles.allIn(file, "f").get(0).rows();
    }

    private static byte[] withCellAt(Sheet.Format format, int row, int column) throws IOException {
        return switch (format) {
            case TEXT -> ("a,b" + "\n".repeat(row) + ",".repeat(column) + "x").getBytes(UTF_8);
            case HTML -> ("<table>" + "<tr>".repeat(row + 1) + "<td colspan=" + column + "><td>x").getBytes(UTF_8);
            case XLSX -> workbook(1, row, column);
            case XLS -> throw new IllegalArgumentException("the format itself is smaller than the limits");
        };
    }

    private static byte[] workbook(int sheets, int row, int column) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var book = WorkbookFactory.create(true)) {
            for (int i = 0; i < sheets; i++) {
                book.createSheet().createRow(row).createCell(column).setCellValue("x");
            }
            book.write(bytes);
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "HTML", "XLSX"})
    void theLastCellAllowedIsReadAndTheNextIsRefused(Sheet.Format format) throws IOException {
        List<List<String>> rows = rows(withCellAt(format, 199_999, 999));
        assertThat(rows.size()).isEqualTo(200_000);
        assertThat(rows.get(199_999)).hasSize(1000).startsWith("").endsWith("", "x");
        assertThatThrownBy(() -> rows(withCellAt(format, 1, 1000))).hasMessageContainingAll("row 2", "1000 columns");
        assertThatThrownBy(() -> rows(withCellAt(format, 200_000, 1))).hasMessageContaining("200000 rows");
    }

    @Test
    void theSheetsOfAWorkbookCountTogether() throws IOException {
        assertThat(SheetFiles.allIn(workbook(2, 99_999, 0), "f")).hasSize(2);
        assertThatThrownBy(() -> rows(workbook(2, 100_000, 0))).hasMessageContaining("200000 rows");
    }

    @Test
    void aSharedTextCountsForEachCellThatShowsIt() throws IOException {
        var random = new Random(1);
        String text = random.ints(32_000, 'a', 'z')
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        byte[] file = SheetFiles.workbookOf(Collections.nCopies(600, List.of(text)), List.of());
        assertThatThrownBy(() -> rows(file)).hasMessageContaining("16 MiB");
    }

    @Test
    void emptyCellsPastTheLimitArePassedOverAndKept() throws IOException {
        String tail = ",".repeat(5000) + "\n";
        Sheet sheet = SheetFiles.allIn(("id,mark" + tail + "1," + tail).getBytes(UTF_8), "f")
                .get(0);
        assertThat(sheet.rows().get(0)).hasSize(1000);
        assertThat(sheet.with(List.of(new Sheet.Edit(1, 1, "9", true))))
                .asString(UTF_8)
                .isEqualTo("id,mark" + tail + "1,9" + tail);
    }

    @Test
    void editsToATextLandInTheirRowsInAnyOrder() throws IOException {
        Sheet sheet =
                SheetFiles.allIn("a,b\r\n\r\n1\r\n2,x".getBytes(UTF_8), "f").get(0);
        assertThat(sheet.with(List.of(
                        new Sheet.Edit(3, 2, "", false),
                        new Sheet.Edit(2, 2, "p\nq", false),
                        new Sheet.Edit(3, 2, "7", true),
                        new Sheet.Edit(0, 2, "c", false))))
                .asString(UTF_8)
                .isEqualTo("a,b,c\r\n\r\n1,,\"p\nq\"\r\n2,x,7");
    }
}
