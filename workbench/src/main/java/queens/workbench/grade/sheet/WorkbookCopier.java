package queens.workbench.grade.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Name;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.ss.util.PaneInformation;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.message.Messages;

/** Copies a workbook into an empty one of the other format, .xls or .xlsx. */
final class WorkbookCopier {
    /** The names under which a workbook keeps its settings. The two formats spell them differently. */
    private static final Pattern BUILT_IN_NAME = Pattern.compile("_xl.*|_FilterDatabase|Print_Area|Print_Titles");

    /** A quoted text, or a function of Excel 2007, which an .xls file knows only with a prefix. */
    private static final Pattern NEWER_FUNCTION =
            Pattern.compile("\"[^\"]*+\"|(?<![\\w.])(?:_xlfn\\.)?(IFERROR|SUMIFS|COUNTIFS|AVERAGEIFS?)(?=\\()");

    private final Workbook from;
    private final Workbook to;
    private final String name;
    private final StyleCopier styles;

    WorkbookCopier(Workbook from, Workbook to, String name) {
        this.from = from;
        this.to = to;
        this.name = name;
        this.styles = new StyleCopier(from, to);
    }

    /** Says what could not be taken along. A cell that the other format cannot hold is refused. */
    List<Message> copy() throws MessageException {
        // A formula may refer to any sheet or name, so those come first.
        from.forEach(sheet -> to.createSheet(sheet.getSheetName()));
        copyNames();
        List<String> decorated = new ArrayList<>();
        for (int i = 0; i < from.getNumberOfSheets(); i++) {
            copy(from.getSheetAt(i), to.getSheetAt(i));
            to.setSheetVisibility(i, from.getSheetVisibility(i));
            to.getSheetAt(i).setSelected(i == from.getActiveSheetIndex());
            if (hasExtras(from.getSheetAt(i))) {
                decorated.add(from.getSheetName(i));
            }
        }
        to.setActiveSheet(from.getActiveSheetIndex());
        return decorated.isEmpty()
                ? List.of()
                : List.of(Message.of("office.extras-left", name, Messages.list(decorated)));
    }

    private void copyNames() throws MessageException {
        Map<Name, Name> copies = new LinkedHashMap<>();
        try {
            for (Name range : from.getAllNames()) {
                if (!range.isFunctionName()
                        && !range.isDeleted()
                        && range.getRefersToFormula() != null
                        && !BUILT_IN_NAME.matcher(range.getNameName()).matches()) {
                    Name copy = to.createName();
                    copy.setSheetIndex(range.getSheetIndex());
                    copy.setNameName(range.getNameName());
                    copies.put(range, copy);
                }
            }
            copies.forEach((range, copy) -> copy.setRefersToFormula(range.getRefersToFormula()));
        } catch (RuntimeException e) {
            throw new RequestException(Message.of("office.cannot-convert", name, Message.of("office.named-range")), e);
        }
    }

    private void copy(Sheet source, Sheet target) throws MessageException {
        int width = 0;
        for (Row row : source) {
            for (Cell cell : row) {
                // A coloured row has empty cells far past what an .xls file can hold.
                if (cell.getCellType() != CellType.BLANK || fits(cell.getRowIndex(), cell.getColumnIndex())) {
                    copy(cell, target);
                    width = Math.max(width, cell.getColumnIndex() + 1);
                }
            }
            Row copy = target.getRow(row.getRowNum());
            if (copy != null) {
                if (row.getHeight() != source.getDefaultRowHeight()) {
                    copy.setHeight(row.getHeight());
                }
                copy.setZeroHeight(row.getZeroHeight());
            }
        }
        for (int column = 0; column < width; column++) {
            target.setColumnWidth(column, Math.min(255 * 256, source.getColumnWidth(column)));
            target.setColumnHidden(column, source.isColumnHidden(column));
        }
        source.getMergedRegions().stream()
                .filter(region -> region.getNumberOfCells() > 1 && fits(region.getLastRow(), region.getLastColumn()))
                .forEach(target::addMergedRegionUnsafe);
        PaneInformation pane = source.getPaneInformation();
        if (pane != null && pane.isFreezePane()) {
            target.createFreezePane(pane.getVerticalSplitPosition(), pane.getHorizontalSplitPosition());
        }
    }

    private boolean fits(int row, int column) {
        return row <= to.getSpreadsheetVersion().getLastRowIndex()
                && column <= to.getSpreadsheetVersion().getLastColumnIndex();
    }

    private void copy(Cell cell, Sheet target) throws MessageException {
        try {
            Cell copy = CellUtil.getCell(CellUtil.getRow(cell.getRowIndex(), target), cell.getColumnIndex());
            copy.setCellStyle(styles.copyOf(cell.getCellStyle()));
            if (cell.isPartOfArrayFormulaGroup()) {
                if (!copy.isPartOfArrayFormulaGroup()) {
                    target.setArrayFormula(formulaOf(cell), cell.getArrayFormulaRange());
                }
            } else if (cell.getCellType() == CellType.FORMULA) {
                copy.setCellFormula(formulaOf(cell));
            }
            copyValue(cell, copy);
        } catch (RuntimeException e) {
            throw new RequestException(Message.of("office.cannot-convert", name, Formulas.address(cell)), e);
        }
    }

    private String formulaOf(Cell cell) {
        String prefix = to.getSpreadsheetVersion() == SpreadsheetVersion.EXCEL97 ? "_xlfn." : "";
        return NEWER_FUNCTION
                .matcher(cell.getCellFormula())
                .replaceAll(found -> found.group(1) == null ? "$0" : prefix + "$1");
    }

    /** A formula's stored result is copied too, since not every formula can be worked out here. */
    private static void copyValue(Cell cell, Cell copy) throws MessageException {
        switch (Formulas.valueType(cell)) {
            case STRING -> CellText.set(copy, cell.getStringCellValue());
            case BOOLEAN -> copy.setCellValue(cell.getBooleanCellValue());
            case ERROR -> copy.setCellErrorValue(cell.getErrorCellValue());
            case NUMERIC -> {
                // A workbook may count its days from 1904. A small number is a time or a duration.
                if (DateUtil.isCellDateFormatted(cell) && cell.getNumericCellValue() > 366) {
                    copy.setCellValue(cell.getLocalDateTimeCellValue());
                } else {
                    copy.setCellValue(cell.getNumericCellValue());
                }
            }
            default -> {}
        }
    }

    private static boolean hasExtras(Sheet sheet) {
        return (sheet.getDrawingPatriarch() != null
                        && sheet.getDrawingPatriarch().iterator().hasNext())
                || !sheet.getCellComments().isEmpty()
                || !sheet.getHyperlinkList().isEmpty()
                || !sheet.getDataValidations().isEmpty()
                || sheet.getSheetConditionalFormatting().getNumConditionalFormattings() > 0;
    }
}
