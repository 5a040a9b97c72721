package queens.support.sheet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.text.SavedText;

/** The table rows of a web page, which is what some registrars export under the name .xls. */
final class HtmlSheet implements Sheet {
    private static final int MAX_ROWS_SPANNED = 10_000;

    private final byte[] file;
    private final String name;
    private final List<List<String>> rows;

    private HtmlSheet(byte[] file, String name) throws MessageException {
        this.file = file;
        this.name = name;
        this.rows = cells(parse()).stream()
                .map(row -> row.stream()
                        .map(cell -> cell.map(found -> Spreadsheet.trim(found.text()))
                                .orElse(""))
                        .toList())
                .toList();
    }

    static List<Sheet> allIn(byte[] file, String name) throws MessageException {
        Sheet sheet = new HtmlSheet(file, name);
        if (sheet.rows().isEmpty()) {
            throw new MessageException(Message.of("sheet.no-table", name));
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
        SavedEncoding encoding = SavedEncoding.of(file, name);
        Document page = parse();
        List<List<Optional<Element>>> cells = cells(page);
        List<Element> lines = lines(page);
        for (Edit edit : edits) {
            List<Optional<Element>> row = cells.get(edit.row());
            while (row.size() <= edit.column()) {
                row.add(Optional.of(lines.get(edit.row()).appendElement("td")));
            }
            row.get(edit.column())
                    .orElseThrow(() -> new MessageException(Message.of("sheet.merged", name, edit.row() + 1)))
                    .text(edit.isNumber() ? edit.text() : Spreadsheet.neverAFormula(edit.text()));
        }
        // A page in plain ASCII may declare any encoding, so new text goes in as character references.
        boolean ascii = SavedText.decode(file).chars().allMatch(c -> c < 0x80);
        page.outputSettings().prettyPrint(false).charset(ascii ? US_ASCII : encoding.charset());
        return encoding.encode(page.outerHtml());
    }

    private Document parse() {
        return Jsoup.parse(SavedText.decode(file));
    }

    /** A row that holds a table is only a frame around it. */
    private static List<Element> lines(Document page) {
        return page.select("tr").stream()
                .filter(line -> line.selectFirst("table") == null)
                .toList();
    }

    /** A place that a merged cell covers is empty. */
    private List<List<Optional<Element>>> cells(Document page) throws MessageException {
        List<List<Optional<Element>>> table = new ArrayList<>();
        int[] coveredUntil = new int[MAX_COLUMNS + 1];
        for (Element line : lines(page)) {
            List<Optional<Element>> row = new ArrayList<>();
            for (Element cell : line.select("td, th")) {
                while (coveredUntil[row.size()] > table.size()) {
                    row.add(Optional.empty());
                }
                for (int part = 0; part < span(cell, "colspan"); part++) {
                    if (row.size() == MAX_COLUMNS) {
                        throw new MessageException(Message.of("sheet.too-large", name, MAX_UNPACKED_MIB, MAX_COLUMNS));
                    }
                    coveredUntil[row.size()] = table.size() + span(cell, "rowspan");
                    row.add(part == 0 ? Optional.of(cell) : Optional.empty());
                }
            }
            table.add(row);
        }
        return table;
    }

    private static int span(Element cell, String attribute) {
        String value = cell.attr(attribute).strip();
        return value.matches("[1-9]\\d{0,5}") ? Math.min(MAX_ROWS_SPANNED, Integer.parseInt(value)) : 1;
    }
}
