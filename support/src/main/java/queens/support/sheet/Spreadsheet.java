package queens.support.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** CSV as spreadsheets save it, and as they open it safely. */
public final class Spreadsheet {
    private static final Pattern FORMULA =
            Pattern.compile("(?s)\\A(?!-\\d++(?:[.,]\\d++)?\\z)([\\t\\r]|[\\s\\u3000]*+[=+\\-@＝＋－＠]).*");

    private Spreadsheet() {}

    /** The rows that have something in them, with trimmed cells. The separator may be a comma, semicolon or tab. */
    public static List<List<String>> read(byte[] file, String name) throws IOException {
        return new TextSheet(file, name)
                .rows().stream().filter(Spreadsheet::hasContent).toList();
    }

    public static boolean hasContent(List<String> row) {
        return filledCells(row).findAny().isPresent();
    }

    /** Its cost does not depend on how far to the right they are in a workbook or a web page. */
    public static Stream<String> filledCells(List<String> row) {
        return row instanceof SparseRow sparse
                ? sparse.filledCells()
                : row.stream().filter(cell -> !cell.isEmpty());
    }

    /** The rows as CSV with LF line ends. Text that would be taken for a formula gets an apostrophe in front. */
    public static String write(List<List<String>> rows) {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter printer =
                CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get().print(text)) {
            for (List<String> row : rows) {
                printer.printRecord(row.stream().map(Spreadsheet::neverAFormula));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** The bytes for a file. Excel reads UTF-8 only after a byte-order mark, which plain ASCII does not need. */
    public static byte[] fileBytes(String csv) {
        return (csv.chars().allMatch(c -> c < 0x80) ? csv : "\uFEFF" + csv).getBytes(UTF_8);
    }

    public static String neverAFormula(String cell) {
        return FORMULA.matcher(cell).matches() ? "'" + cell : cell;
    }

    public static String trim(String cell) {
        return cell.replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\u00A0', ' ')
                .replace("\u200B", "")
                .strip();
    }
}
