package queens.workbench.grade.sheet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.sheet.Sheet;
import queens.support.sheet.SheetLimits;
import queens.support.sheet.SparseRow;
import queens.support.sheet.Spreadsheet;
import queens.support.text.SavedText;
import queens.workbench.source.Edit;

/** The table rows of a web page, which is what some registrars export under the name .xls. */
final class HtmlSheet implements Sheet {
    private static final int MAX_ROWS_SPANNED = 10_000;
    private static final Pattern SPAN = Pattern.compile("[1-9]\\d{0,5}");

    private final byte[] file;
    private final String name;
    private final List<List<String>> rows = new ArrayList<>();

    /** A row's cells by column. A place within its width that has none is covered by a merged cell. */
    private static final class Line {
        final Element element;
        final Map<Integer, Element> cells = new HashMap<>();
        int width;

        Line(Element element) {
            this.element = element;
        }
    }

    private HtmlSheet(byte[] file, String name) throws MessageException {
        this.file = file;
        this.name = name;
        SheetLimits limits = new SheetLimits(name);
        for (Line line : lines(parse())) {
            SortedMap<Integer, String> filled = new TreeMap<>();
            for (Map.Entry<Integer, Element> cell : line.cells.entrySet()) {
                String text = Spreadsheet.trim(cell.getValue().text());
                if (!text.isEmpty()) {
                    limits.count(rows.size(), cell.getKey(), text);
                    filled.put(cell.getKey(), text);
                }
            }
            rows.add(new SparseRow(filled, line.width));
        }
    }

    static List<Sheet> allIn(byte[] file, String name) throws MessageException {
        Sheet sheet = new HtmlSheet(file, name);
        if (sheet.rows().isEmpty()) {
            throw new RequestException(Message.of("office.no-table", name));
        }
        return List.of(sheet);
    }

    @Override
    public Format format() {
        return Format.HTML;
    }

    @Override
    public List<List<String>> rows() {
        return rows;
    }

    @Override
    public byte[] with(List<Edit> edits) throws IOException {

        Document page = parse();
        List<Line> lines = lines(page);
        for (Edit edit : edits) {
            if (edit.row() >= lines.size()) {
                throw new RequestException(Message.of("office.page-has-no-room"));
            }
            Line line = lines.get(edit.row());
            while (line.width <= edit.column()) {
                line.cells.put(line.width++, line.element.appendElement("td"));
            }
            Element cell = line.cells.get(edit.column());
            if (cell == null) {
                throw new RequestException(Message.of("office.merged", name, edit.row() + 1));
            }
            cell.text(edit.isNumber() ? edit.text() : Spreadsheet.neverAFormula(edit.text()));
        }
        // A page in plain ASCII may declare any encoding, so new text goes in as character references.
        boolean ascii = SavedText.decode(file).chars().allMatch(c -> c < 0x80);
        page.outputSettings().prettyPrint(false).charset(ascii ? US_ASCII : SavedText.charsetOf(file));
        return SavedText.encodeLike(file, name, page.outerHtml());
    }

    private Document parse() {
        return Jsoup.parse(SavedText.decode(file));
    }

    private List<Line> lines(Document page) throws MessageException {
        SheetLimits limits = new SheetLimits(name);
        List<Line> lines = new ArrayList<>();
        int[] coveredUntil = new int[MAX_COLUMNS + 1];
        for (Element row : page.select("tr")) {
            // A row that holds a table is only a frame around it.
            if (row.selectFirst("table") != null) {
                continue;
            }
            Line line = new Line(row);
            for (Element cell : row.select("td, th")) {
                while (coveredUntil[line.width] > lines.size()) {
                    line.width++;
                }
                int end = line.width + span(cell, "colspan");
                limits.requireColumn(lines.size(), end - 1);
                Arrays.fill(coveredUntil, line.width, end, lines.size() + span(cell, "rowspan"));
                line.cells.put(line.width, cell);
                line.width = end;
            }
            lines.add(line);
        }
        return lines;
    }

    private static int span(Element cell, String attribute) {
        String value = cell.attr(attribute).strip();
        return SPAN.matcher(value).matches() ? Math.min(MAX_ROWS_SPANNED, Integer.parseInt(value)) : 1;
    }
}
