package queens.support.sheet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.SavedText;

/** A table as text, with commas, semicolons or tabs. An edit replaces the characters of its cell and no others. */
public final class TextSheet implements Sheet {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\\Asep=.(?:\r\n?|\n)");
    private static final Pattern QUOTED = Pattern.compile("\\A *+\"(?:[^\"]++|\"\")*+\"");

    private final byte[] file;
    private final String name;
    private final String text;
    private final int start;
    private final Parse parse;

    /** {@code starts} has the place of each row in the text. */
    private record Parse(char separator, List<List<String>> rows, List<Integer> starts) {
        long rowsCut() {
            return rows.stream()
                    .filter(row -> row.size() > 1 && Spreadsheet.hasContent(row))
                    .count();
        }
    }

    public TextSheet(byte[] file, String name) throws IOException {
        this.file = file;
        this.name = name;
        this.text = SavedText.decode(file);
        if (text.startsWith("PK\3\4") || text.indexOf('\0') >= 0) {
            throw new RequestException(Message.of("sheet.not-csv", name));
        }
        Matcher separatorLine = SEPARATOR_LINE.matcher(text);
        this.start = separatorLine.find() ? separatorLine.end() : 0;
        this.parse = bestParse();
        applyLimits(parse.rows(), new SheetLimits(name));
    }

    /** Empty cells past the last column allowed are passed over: a spreadsheet saves them for a coloured row. */
    private static void applyLimits(List<List<String>> rows, SheetLimits limits) throws MessageException {
        for (int row = 0; row < rows.size(); row++) {
            List<String> cells = rows.get(row);
            for (int column = 0; column < cells.size(); column++) {
                if (!cells.get(column).isEmpty()) {
                    limits.count(row, column, cells.get(column));
                }
            }
            if (cells.size() > MAX_COLUMNS) {
                rows.set(row, List.copyOf(cells.subList(0, MAX_COLUMNS)));
            }
        }
    }

    @Override
    public Format format() {
        return Format.TEXT;
    }

    @Override
    public boolean hasSemicolons() {
        return parse.separator() == ';';
    }

    @Override
    public List<List<String>> rows() {
        return parse.rows();
    }

    @Override
    public byte[] with(List<Edit> edits) throws IOException {

        Map<Integer, List<Edit>> byRow = edits.stream().collect(Collectors.groupingBy(Edit::row));
        List<Integer> starts = parse.starts();
        StringBuilder edited = new StringBuilder(text.substring(0, start));
        for (int row = 0; row < starts.size(); row++) {
            int from = edited.length();
            edited.append(text, starts.get(row), row + 1 < starts.size() ? starts.get(row + 1) : text.length());
            byRow.getOrDefault(row, List.of()).forEach(edit -> apply(edit, edited, from, true));
        }
        int last = edits.stream().mapToInt(Edit::row).max().orElse(-1);
        for (int row = starts.size(); row <= last; row++) {
            append(byRow.getOrDefault(row, List.of()), edited);
        }
        return SavedText.encodeLike(file, name, starts.isEmpty() ? text : edited.toString());
    }

    /** A new row is as wide as the widest, and ends as the others do. */
    private void append(List<Edit> edits, StringBuilder edited) {
        String lineEnd = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
        if (!edited.isEmpty() && edited.charAt(edited.length() - 1) == '\u001A') {
            edited.setLength(edited.length() - 1);
        }
        if (!edited.isEmpty() && "\r\n".indexOf(edited.charAt(edited.length() - 1)) < 0) {
            edited.append(lineEnd);
        }
        int from = edited.length();
        int width = parse.rows().stream().mapToInt(List::size).max().orElse(1);
        edited.append(String.valueOf(parse.separator()).repeat(width - 1)).append(lineEnd);
        edits.forEach(edit -> apply(edit, edited, from, false));
    }

    /** The edit's row is the last in {@code edited}, so no other row has to move. */
    private void apply(Edit edit, StringBuilder edited, int rowStart, boolean mayBeQuoted) {
        int from = rowStart;
        boolean rowIsQuoted = mayBeQuoted;
        for (int column = 0; column < edit.column(); column++) {
            int end = endOfCell(edited, from);
            rowIsQuoted &= end == from || edited.charAt(from) == '"';
            if (end == edited.length() || edited.charAt(end) != parse.separator()) {
                edited.insert(end, parse.separator());
            }
            from = end + 1;
        }
        String value = edit.isNumber() ? edit.text() : Spreadsheet.neverAFormula(edit.text());
        String special = parse.separator() + (edit.isNumber() ? "" : "\",;\r\n");
        boolean quoted = rowIsQuoted || value.chars().anyMatch(c -> special.indexOf(c) >= 0);
        edited.replace(from, endOfCell(edited, from), quoted ? '"' + value.replace("\"", "\"\"") + '"' : value);
    }

    private int endOfCell(CharSequence in, int from) {
        Matcher quoted = QUOTED.matcher(in).region(from, in.length());
        int end = quoted.lookingAt() ? quoted.end() : from;
        while (end < in.length() && in.charAt(end) != parse.separator() && "\r\n\u001A".indexOf(in.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    private Parse bestParse() throws IOException {
        Parse best = null;
        Message failure = Messages.NONE;
        for (char separator : new char[] {'\t', ';', ',', '，'}) {
            try {
                Parse other = parse(separator);
                best = best == null || other.rowsCut() > best.rowsCut() ? other : best;
            } catch (UncheckedIOException e) {
                failure = separator == ',' ? Messages.describe(requireNonNull(e.getCause())) : failure;
            }
        }
        if (best == null || (best.rowsCut() == 0 && !Messages.isNone(failure))) {
            throw new RequestException(Message.of("sheet.invalid", name, failure));
        }
        return best;
    }

    private Parse parse(char separator) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .setIgnoreEmptyLines(false)
                .get();
        Parse found = new Parse(separator, new ArrayList<>(), new ArrayList<>());
        try (CSVParser parser =
                CSVParser.parse(text.substring(start, text.length() - (text.endsWith("\u001A") ? 1 : 0)), format)) {
            for (CSVRecord row : parser) {
                found.rows().add(row.stream().map(Spreadsheet::trim).toList());
                found.starts().add(start + (int) row.getCharacterPosition());
            }
        }
        return found;
    }
}
