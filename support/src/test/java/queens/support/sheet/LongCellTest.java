package queens.support.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import queens.testing.Repetitive;

class LongCellTest {
    @Property(seed = "11", tries = 40)
    void aSpreadsheetGivesBackALongCell(@ForAll(supplier = Repetitive.class) String text) throws IOException {
        var rows = List.of(List.of("id", "name"), List.of("1", "x" + text + "x"));
        assertThat(Spreadsheet.read(Spreadsheet.write(rows).getBytes(UTF_8), "f"))
                .isEqualTo(rows);
        assertThat(Spreadsheet.write(List.of(List.of(text)))).hasSizeGreaterThan(text.length());
    }
}
