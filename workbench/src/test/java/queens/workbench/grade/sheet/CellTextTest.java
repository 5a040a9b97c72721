package queens.workbench.grade.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.archive.Archives;
import queens.support.sheet.Sheet;

class CellTextTest {
    private static Sheet first(byte[] file) throws IOException {
        return SheetFiles.allIn(file, "f").get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"_x0041_", "_x005F_x0041_", "_x0041_x004a_", "a_x0041\1b", "a\uFFFFb", "_x41_", "张_三"})
    void textStaysItselfInNewCellsKeptCellsAndResults(String text) throws IOException {
        assertThat(first(SheetFiles.workbookOf(List.of(List.of(text)), List.of(new Sheet.Edit(0, 1, text, false))))
                        .rows())
                .containsExactly(List.of(text, text));
        for (boolean xlsx : new boolean[] {false, true}) {
            var bytes = new ByteArrayOutputStream();
            try (var book = WorkbookFactory.create(xlsx)) {
                book.createSheet().createRow(0).createCell(2).setCellFormula("A1");
                book.write(bytes);
            }
            Sheet once = first(first(bytes.toByteArray()).with(List.of(new Sheet.Edit(0, 0, text, false))));
            assertThat(first(once.with(List.of(new Sheet.Edit(0, 1, text, false))))
                            .rows())
                    .containsExactly(List.of(text, text, text));
        }
    }

    @Test
    void theFileHasTheEscapeThatTheStandardGives() throws IOException {
        byte[] file = SheetFiles.workbookOf(List.of(List.of("_x0041_")), List.of());
        byte[] strings = Archives.inspect(
                "f", file, parts -> parts.get("xl/sharedStrings.xml").reader().read());
        assertThat(strings).asString(UTF_8).contains("<t>_x005F_x0041_</t>");
    }

    @Test
    void theLengthOfACellIsThatOfItsText() throws IOException {
        String longest = "_x0041_".repeat(4681);
        assertThat(first(SheetFiles.workbookOf(List.of(List.of(longest)), List.of()))
                        .cell(0, 0))
                .isEqualTo(longest);
        assertThatThrownBy(() -> SheetFiles.workbookOf(List.of(List.of(longest + "a")), List.of()))
                .hasMessageContainingAll("row 1", "32767 characters");
    }
}
