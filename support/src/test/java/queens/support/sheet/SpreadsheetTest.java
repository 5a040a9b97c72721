package queens.support.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+2", "-1+cmd", "@SUM(A1)", "\tx", " =1", "＝1"})
    void aFormulaStaysText(String cell) {
        assertThat(Spreadsheet.write(List.of(List.of(cell)))).contains("'" + cell);
    }

    @Test
    void nothingElseIsDecorated() {
        assertThat(Spreadsheet.write(List.of(List.of("007", "-1", "a=b", "张三"))))
                .isEqualTo("007,-1,a=b,张三\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,name\r\n01,\"Li, Lei\"\r\n",
                "sep=;\nid;name\n;\n01;Li, Lei",
                "\uFEFFid\tname\n\n01\tLi, Lei\n"
            })
    void findsTheSeparator(String text) throws IOException {
        assertThat(Spreadsheet.read(text.getBytes(UTF_8), "f"))
                .containsExactly(List.of("id", "name"), List.of("01", "Li, Lei"));
    }
}
