package queens.workbench.grade.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import queens.support.Lists;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.sheet.Sheet;
import queens.support.sheet.SheetLimits;
import queens.support.sheet.SparseRow;
import queens.support.sheet.Spreadsheet;
import queens.workbench.source.Edit;

/** One sheet of an .xls or .xlsx workbook. */
final class WorkbookSheet implements Sheet {
    /** From here on, a spreadsheet has rounded a number's last digits away. */
    private static final double INEXACT = 1e15;

    private static final int MAX_WIDTH = 60;
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?\\d++(?:\\.\\d++)?");

    private final byte[] file;
    private final String name;
    private final int index;
    private final String title;
    private final List<List<String>> rows = new ArrayList<>();
    private final Set<List<Integer>> formulas = new HashSet<>();
    private final Map<List<Integer>, LocalDateTime> times = new HashMap<>();

    private WorkbookSheet(byte[] file, String name, Workbook book, int index, SheetLimits limits)
            throws MessageException {
        this.file = file;
        this.name = name;
        this.index = index;
        this.title = book.getSheetName(index);
        DataFormatter formatter = new DataFormatter(Locale.ROOT);
        formatter.setUseCachedValuesForFormulaCells(true);
        limits.startSheet();
        for (Row row : book.getSheetAt(index)) {
            SortedMap<Integer, String> filled = read(row, formatter, limits);
            if (!filled.isEmpty()) {
                rows.addAll(Collections.nCopies(row.getRowNum() - rows.size(), List.of()));
                rows.add(new SparseRow(filled, filled.lastKey() + 1));
            }
        }
    }

    static List<Sheet> allIn(byte[] file, String name) throws IOException {
        SheetLimits limits = new SheetLimits(name);
        if (isZip(file)) {
            XlsxLimits.require(file, name);
        }
        try (Workbook book = open(file, name)) {
            List<Sheet> sheets = new ArrayList<>();
            for (int i = 0; i < book.getNumberOfSheets(); i++) {
                if (book.getSheetVisibility(i) == SheetVisibility.VISIBLE) {
                    sheets.add(new WorkbookSheet(file, name, book, i, limits));
                }
            }
            return sheets;
        }
    }

    static byte[] create(List<List<String>> rows, List<Edit> edits) throws IOException {
        try (Workbook book = new XSSFWorkbook()) {
            org.apache.poi.ss.usermodel.Sheet sheet = book.createSheet();
            // The text format keeps an id's zeros even when its cell is typed over.
            CellStyle asText = book.createCellStyle();
            asText.setDataFormat(book.createDataFormat().getFormat("@"));
            Map<Integer, Integer> widths = new HashMap<>();
            Set<List<Integer>> numbers = edits.stream()
                    .filter(Edit::isNumber)
                    .map(edit -> List.of(edit.row(), edit.column()))
                    .collect(Collectors.toSet());
            for (int row = 0; row < rows.size(); row++) {
                for (int column = 0; column < rows.get(row).size(); column++) {
                    String text = rows.get(row).get(column);
                    if (!text.isEmpty() && !numbers.contains(List.of(row, column))) {
                        Cell cell = CellUtil.getCell(CellUtil.getRow(row, sheet), column);
                        CellText.set(cell, text);
                        cell.setCellStyle(asText);
                        widths.merge(column, text.getBytes(UTF_8).length + 2, Math::max);
                    }
                }
            }
            widths.forEach((column, width) ->
                    sheet.setColumnWidth(column, 256 * Math.min(MAX_WIDTH, Math.max(8, width))));
            apply(edits, book, 0);
            return bytesOf(book);
        }
    }

    @Override
    public Format format() {
        return isZip(file) ? Format.XLSX : Format.XLS;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public List<List<String>> rows() {
        return rows;
    }

    @Override
    public Optional<LocalDateTime> time(int row, int column) {
        return Optional.ofNullable(times.get(List.of(row, column)));
    }

    @Override
    public boolean hasFormulas() {
        return !formulas.isEmpty();
    }

    @Override
    public boolean isFormula(int row, int column) {
        return formulas.contains(List.of(row, column));
    }

    @Override
    public byte[] with(List<Edit> edits) throws IOException {
        try (Workbook book = open(file, name)) {
            apply(edits, book, index);
            return bytesOf(book);
        }
    }

    /** The whole workbook with these edits, in either of its formats. */
    WrittenSheet asWorkbook(Format format, List<Edit> edits) throws IOException {
        try (Workbook book = open(file, name)) {
            if (format == format()) {
                return written(book, edits, List.of());
            }
            try (Workbook copy = WorkbookFactory.create(format == Format.XLSX)) {
                return written(copy, edits, new WorkbookCopier(book, copy, name).copy());
            }
        }
    }

    /** This sheet's values after the edits. */
    WrittenSheet asCsv(List<Edit> edits) throws IOException {
        try (Workbook book = open(file, name)) {
            List<Cell> stale = apply(edits, book, index).stream()
                    .filter(cell -> cell.getSheet().getSheetName().equals(title))
                    .toList();
            List<Message> notes = new ArrayList<>(staleNote(stale));
            List<String> others = IntStream.range(0, book.getNumberOfSheets())
                    .filter(other -> other != index && book.getSheetAt(other).getPhysicalNumberOfRows() > 0)
                    .mapToObj(book::getSheetName)
                    .toList();
            if (!others.isEmpty()) {
                notes.add(Message.of("office.sheets-left", title, Messages.list(others)));
            }
            // The edits go in again, since the empty ones make each row as long as the header.
            List<List<String>> values = new WorkbookSheet(file, name, book, index, new SheetLimits(name)).rows;
            return new WrittenSheet(SheetFiles.csvOf(values, edits), notes);
        }
    }

    private WrittenSheet written(Workbook book, List<Edit> edits, List<Message> notes) throws IOException {
        List<Message> stale = staleNote(apply(edits, book, index));
        return new WrittenSheet(bytesOf(book), Lists.concat(notes, stale));
    }

    private static List<Message> staleNote(List<Cell> stale) {
        return stale.isEmpty()
                ? List.of()
                : List.of(Message.of(
                        "office.stale-formulas",
                        stale.size(),
                        Messages.line(
                                Messages.list(
                                        stale.stream().map(Formulas::address).toList()),
                                200)));
    }

    /** Returns the formulas that could not be worked out again. */
    private static List<Cell> apply(List<Edit> edits, Workbook book, int index) throws MessageException {
        for (Edit edit : edits) {
            Cell cell = CellUtil.getCell(CellUtil.getRow(edit.row(), book.getSheetAt(index)), edit.column());
            cell.setBlank();
            if (edit.isNumber()) {
                cell.setCellValue(Double.parseDouble(edit.text().replace(',', '.')));
            } else {
                CellText.set(cell, edit.text());
            }
        }
        return Formulas.refresh(book);
    }

    private static byte[] bytesOf(Workbook book) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        book.write(bytes);
        return bytes.toByteArray();
    }

    private static Workbook open(byte[] file, String name) throws MessageException {
        try {
            return WorkbookFactory.create(new ByteArrayInputStream(file));
        } catch (EncryptedDocumentException e) {
            throw new RequestException(Message.of("office.has-password", name), e);
        } catch (IOException | RuntimeException e) {
            throw new RequestException(Message.of("office.not-a-workbook", name), e);
        }
    }

    private SortedMap<Integer, String> read(Row row, DataFormatter formatter, SheetLimits limits)
            throws MessageException {
        SortedMap<Integer, String> cells = new TreeMap<>();
        for (Cell cell : row) {
            if (cell.getCellType() == CellType.FORMULA) {
                formulas.add(List.of(cell.getRowIndex(), cell.getColumnIndex()));
            }
            if (cell.getCellType() == CellType.NUMERIC
                    && DateUtil.isCellDateFormatted(cell)
                    && cell.getNumericCellValue() > 1
                    && cell.getNumericCellValue() % 1 != 0) {
                times.put(List.of(cell.getRowIndex(), cell.getColumnIndex()), cell.getLocalDateTimeCellValue());
            }
            String text = Spreadsheet.trim(shown(cell, formatter));
            if (!text.isEmpty()) {
                limits.count(cell.getRowIndex(), cell.getColumnIndex(), text);
                cells.put(cell.getColumnIndex(), text);
            }
        }
        return cells;
    }

    /** As the sheet shows it, but a long id has all its digits in place of 2.6E+11, and a typed mark all its decimals. */
    private static String shown(Cell cell, DataFormatter formatter) {
        String shown = formatter.formatCellValue(cell);
        if (Formulas.valueType(cell) != CellType.NUMERIC || DateUtil.isCellDateFormatted(cell)) {
            return shown;
        }
        double number = cell.getNumericCellValue();
        if (Math.abs(number) >= INEXACT) {
            return String.format(Locale.ROOT, "%.5E", number);
        }
        BigDecimal exact = BigDecimal.valueOf(number);
        boolean rounded = cell.getCellType() == CellType.NUMERIC
                && PLAIN_NUMBER.matcher(shown).matches()
                && new BigDecimal(shown).compareTo(exact) != 0;
        return rounded || shown.contains("E") ? exact.stripTrailingZeros().toPlainString() : shown;
    }

    private static boolean isZip(byte[] file) {
        return file[0] == 'P';
    }
}
