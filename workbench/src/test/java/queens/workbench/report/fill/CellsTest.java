package queens.workbench.report.fill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.workbench.grade.roster.RosterReader;
import queens.workbench.grade.roster.SheetKind;

/** How numbers and feedback are written in a cell. */
class CellsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  id;a/1;7,5 | 2,5
  id;a/1; | 2,5
  id;a/1;7.5 | 2.5
  id,a/1,"7,5" | 2,5
  id,a/1,"1,000" | 2.5
  id,a,b,c/1,"3,4",1.5,2.5 | 2.5
  """)
    void aSheetGetsTheDecimalMarkThatItUses(String sheet, String written, @TempDir Path dir) throws IOException {
        var roster = RosterReader.read(Files.writeString(dir.resolve("r.csv"), sheet.replace('/', '\n')));
        assertThat(Numerals.of(roster).write(new BigDecimal("2.5"))).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10.00|10",
                "12,50|12.5",
                "1,000.00|1000",
                "1.000,00|1000",
                "1 000,00|1000",
                "Pts: 1,000 Score|1000",
                "0.125|0.125",
                "1.000E+01|10",
                "１０．００|10"
            })
    void aMaximumMayHaveGroupsOfDigits(String text, BigDecimal points) {
        assertThat(Numerals.maximumIn(text).orElseThrow()).isEqualByComparingTo(points);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
  a [queens L2] x[i] [/queens] b; a [queens L2] new [/queens] b
  [queens L1] x [/queens]; [queens L1] x [/queens] | [queens L2] new [/queens]
  [queens L2] mine [queens L2] x [/queens]; [queens L2] mine [queens L2] new [/queens]
  """)
    void onlyThisColumnsEarlierFeedbackIsReplaced(String before, String after) {
        assertThat(FeedbackCell.of(SheetKind.PLAIN, "L2").with(before, "new")).isEqualTo(after);
    }

    @Test
    void feedbackCannotCloseItsOwnTag() {
        var cell = FeedbackCell.of(SheetKind.MOODLE, "Grade");
        assertThat(cell.with(cell.with("", "[/queens] $1"), "<$2>")).isEqualTo("[queens] &lt;$2&gt; [/queens]");
    }
}
