package queens.support.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import queens.support.text.SavedText;

/** One table of a CSV file, a workbook or a web page, and the way to write its file again with some cells changed. */
public interface Sheet {
    int MAX_COLUMNS = 1000;
    int MAX_UNPACKED_MIB = 16;

    enum Format {
        TEXT,
        HTML,
        XLS,
        XLSX
    }

    /** A cell's new content. A number is written with a decimal point, or with a comma for a text file that uses those. */
    record Edit(int row, int column, String text, boolean isNumber) {}

    /** Every visible table of a file. Its content says what it is, since registrars give text and web pages the name .xls. */
    static List<Sheet> allIn(byte[] file, String name) throws IOException {
        String start = new String(file, 0, Math.min(file.length, 4), ISO_8859_1);
        if (start.equals("PK\3\4") || start.equals("\u00D0\u00CF\u0011\u00E0")) {
            return WorkbookSheet.allIn(file, name);
        }
        return SavedText.decode(file).stripLeading().startsWith("<")
                ? HtmlSheet.allIn(file, name)
                : List.of(new TextSheet(file, name));
    }

    Format format();

    /** What its tab is called; empty if it has none. */
    default String title() {
        return "";
    }

    /** With trimmed cells. Empty rows are there too, so that a position here is one in the file. */
    List<List<String>> rows();

    /** Empty past the end of a row. */
    default String cell(int row, int column) {
        List<String> cells = rows().get(row);
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    default boolean isFormula(int row, int column) {
        return cell(row, column).startsWith("=");
    }

    /** The whole file in its own format, in which nothing else has changed. */
    byte[] with(List<Edit> edits) throws IOException;

    /** A new workbook. Only the edits can be numbers, so ids keep their leading zeros. */
    static byte[] workbookOf(List<List<String>> rows, List<Edit> edits) throws IOException {
        return WorkbookSheet.create(rows, edits);
    }

    static byte[] csvOf(List<List<String>> rows, List<Edit> edits) {
        List<List<String>> table =
                rows.stream().<List<String>>map(ArrayList::new).toList();
        for (Edit edit : edits) {
            List<String> row = table.get(edit.row());
            while (row.size() <= edit.column()) {
                row.add("");
            }
            row.set(edit.column(), edit.text());
        }
        return Spreadsheet.fileBytes(Spreadsheet.write(table));
    }
}
