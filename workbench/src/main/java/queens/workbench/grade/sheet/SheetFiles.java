package queens.workbench.grade.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import queens.support.sheet.Sheet;
import queens.support.sheet.Spreadsheet;
import queens.support.sheet.TextSheet;
import queens.support.text.SavedText;

/** Opens and creates the files that hold tables. */
public final class SheetFiles {
    private SheetFiles() {}

    /** Every visible table of a file. Its content says what it is, since registrars give text and web pages the name .xls. */
    public static List<Sheet> allIn(byte[] file, String name) throws IOException {
        String start = new String(file, 0, Math.min(file.length, 4), ISO_8859_1);
        if (start.equals("PK\3\4") || start.equals("\u00D0\u00CF\u0011\u00E0")) {
            return WorkbookSheet.allIn(file, name);
        }
        return SavedText.decode(file).stripLeading().startsWith("<")
                ? HtmlSheet.allIn(file, name)
                : List.of(new TextSheet(file, name));
    }

    /** The sheet's file with these edits, in the format that a name with this extension asks for. */
    public static WrittenSheet write(Sheet sheet, String extension, List<Sheet.Edit> edits) throws IOException {
        if (sheet instanceof WorkbookSheet workbook) {
            return switch (extension) {
                case ".csv" -> workbook.asCsv(edits);
                case ".xls" -> workbook.asWorkbook(Sheet.Format.XLS, edits);
                case ".xlsx" -> workbook.asWorkbook(Sheet.Format.XLSX, edits);
                default -> workbook.asWorkbook(workbook.format(), edits);
            };
        }
        if (extension.equals(".xlsx")) {
            return new WrittenSheet(workbookOf(sheet.rows(), edits), List.of());
        }
        boolean fromPage = extension.equals(".csv") && sheet.format() == Sheet.Format.HTML;
        return new WrittenSheet(fromPage ? csvOf(sheet.rows(), edits) : sheet.with(edits), List.of());
    }

    /** A new workbook. Only the edits can be numbers, so ids keep their leading zeros. */
    public static byte[] workbookOf(List<List<String>> rows, List<Sheet.Edit> edits) throws IOException {
        return WorkbookSheet.create(rows, edits);
    }

    public static byte[] csvOf(List<List<String>> rows, List<Sheet.Edit> edits) {
        List<List<String>> table =
                rows.stream().<List<String>>map(ArrayList::new).toList();
        for (Sheet.Edit edit : edits) {
            List<String> row = table.get(edit.row());
            while (row.size() <= edit.column()) {
                row.add("");
            }
            row.set(edit.column(), edit.text());
        }
        return Spreadsheet.fileBytes(Spreadsheet.write(table));
    }
}
