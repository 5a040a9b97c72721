package queens.board;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.board.Notation.Cases;
import queens.board.Notation.Form;

class NotationTest {
    private static Notation notation(Cases cases, Form form) {
        return new Notation(cases, form, '.', '*', 1, 3);
    }

    private static byte[] bytes(String lines) {
        return lines.replace('|', '\n').getBytes(UTF_8);
    }

    @ParameterizedTest
    @CsvSource({
        "ONE, SIZE, 8|",
        "UNTIL_ZERO, SIZE, 1|8|0|",
        "UNTIL_ZERO, SIZE_AND_GRID, 2|.*|..|1|*|0|",
        "COUNTED, CELL, 2||1 2||8 7|",
        "COUNTED, RANK, 2|1|92|"
    })
    void everyWayOfSavingGivesTheCanonicalInput(Cases cases, Form form, String lines) throws IOException {
        Notation notation = notation(cases, form);
        String clean = lines.replace('|', '\n');
        for (byte[] saved : List.of(
                clean.getBytes(UTF_8),
                clean.strip().getBytes(UTF_8),
                ("\uFEFF" + clean.replace("\n", " \r\n\r\n")).getBytes(UTF_8),
                ("\uFEFF" + clean).getBytes(UTF_16LE),
                clean.replace('*', '＊').replace('1', '１').replace(' ', '\u3000').getBytes(Charset.forName("GBK")))) {
            assertThat(notation.print(notation.parse(saved, "a.in", 8))).isEqualTo(clean);
        }
    }

    @Test
    void theNotationSaysWhatAnAsteriskMeans() throws IOException {
        byte[] saved = bytes("2|*.|..|");
        Notation free = new Notation(Cases.ONE, Form.SIZE_AND_GRID, '*', '.', 1, 1);
        assertThat(free.parse(saved, "a.in", 8).get(0).board().blockedCount()).isEqualTo(3);
        assertThat(notation(Cases.ONE, Form.SIZE_AND_GRID)
                        .parse(saved, "a.in", 8)
                        .get(0)
                        .board()
                        .blockedCount())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "ONE, SIZE, 9|, a size from 1 to 8",
        "ONE, SIZE, 4|5|, end of",
        "ONE, SIZE_AND_GRID, 2|.x|..|, . for a free cell or * for a blocked one",
        "ONE, SIZE_AND_GRID, 2|...|.|, row 1",
        "ONE, SIZE_AND_GRID, 2|..|, row 2",
        "UNTIL_ZERO, SIZE, 1|2|3|4|0|, the closing 0 after 3 cases",
        "UNTIL_ZERO, SIZE, 1|0|2|, end of",
        "COUNTED, RANK, 2|5|, a rank from 1 to 92",
        "COUNTED, RANK, 1|93|, a rank from 1 to 92",
        "COUNTED, CELL, 1|1 0|, a column from 1 to 8"
    })
    void aBadInputIsRefusedWithItsCause(Cases cases, Form form, String lines, String cause) {
        assertThatThrownBy(() -> notation(cases, form).parse(bytes(lines), "a.in", 8))
                .isInstanceOf(BoardFormatException.class)
                .hasMessageContainingAll("a.in", cause);
    }
}
