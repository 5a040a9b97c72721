package queens.workbench.grade.sheet;

import java.util.ArrayList;
import java.util.List;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaEvaluator;
import org.apache.poi.ss.usermodel.Workbook;
import queens.support.MessageException;

/** A total may depend on the new scores, and an importer or a viewer reads the value that is stored with it. */
final class Formulas {
    private Formulas() {}

    /** Works out every formula again. Returns those that only a spreadsheet knows, which keep their stored value. */
    static List<Cell> refresh(Workbook book) {
        FormulaEvaluator evaluator = book.getCreationHelper().createFormulaEvaluator();
        List<Cell> stale = new ArrayList<>();
        book.forEach(sheet -> sheet.forEach(row -> row.forEach(cell -> {
            try {
                if (evaluator.evaluateFormulaCell(cell) == CellType.STRING) {
                    CellText.set(cell, evaluator.evaluate(cell).getStringValue());
                }
            } catch (MessageException | RuntimeException onlyExcelKnowsIt) {
                stale.add(cell);
                book.setForceFormulaRecalculation(true);
            }
        })));
        return stale;
    }

    /** For a formula, the type of its stored result. */
    static CellType valueType(Cell cell) {
        return cell.getCellType() == CellType.FORMULA ? cell.getCachedFormulaResultType() : cell.getCellType();
    }

    static String address(Cell cell) {
        return cell.getSheet().getSheetName() + "!" + cell.getAddress().formatAsString();
    }
}
