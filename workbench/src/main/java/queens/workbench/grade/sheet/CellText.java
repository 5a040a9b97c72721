package queens.workbench.grade.sheet;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/**
 * Puts text in a workbook's cell so that it is read back the same. In an .xlsx file, {@code _x0041_} stands for A
 * (ST_Xstring in ECMA-376). POI undoes such escapes when it reads, but makes none when it writes.
 */
final class CellText {
    /** An underscore that could start an escape, and the characters that XML cannot hold or would change. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("_(?=x\\p{XDigit}{4})|[\\x00-\\x08\\x0B-\\x1F\\x{FFFE}\\x{FFFF}]");

    private CellText() {}

    /** For a formula, this sets the result that is stored with it. */
    static void set(Cell cell, String text) throws MessageException {
        int most = cell.getSheet().getWorkbook().getSpreadsheetVersion().getMaxTextLength();
        if (text.length() > most) {
            throw new RequestException(
                    Message.of("office.cell-too-long", cell.getRowIndex() + 1, Excerpt.line(text, 40), most));
        }
        if (!(cell instanceof XSSFCell xml)) {
            cell.setCellValue(text);
        } else if (cell.getCellType() == CellType.FORMULA) {
            // POI would undo the escapes of a result before it stores it.
            xml.getCTCell().setV(escaped(text));
        } else {
            cell.setCellValue(new XSSFRichTextString(escaped(text)));
        }
    }

    private static String escaped(String text) {
        return NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(found -> String.format(
                        Locale.ROOT, "_x%04X_", (int) found.group().charAt(0)));
    }
}
