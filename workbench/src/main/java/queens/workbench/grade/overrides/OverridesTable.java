package queens.workbench.grade.overrides;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.sheet.Sheet;
import queens.support.sheet.Spreadsheet;
import queens.support.text.Spelling;
import queens.workbench.grade.roster.RosterReader;

/** The header and the rows of an overrides file, by the names of its columns. */
final class OverridesTable {
    static final List<String> COLUMNS = List.of(
            "student",
            "hand_in",
            "file",
            "score",
            "reason",
            "comment",
            "extension",
            "problem",
            "confirm",
            "hint",
            "held",
            "version");
    private static final List<String> DECIDING = List.of("hand_in", "file", "score", "comment", "extension", "confirm");
    private static final List<String> LIKE_SCORE = List.of("mark", "marks", "grade", "points", "成绩", "得分");
    private static final Map<String, String> OTHER_NAMES = Map.ofEntries(
            Map.entry("id", "student"),
            Map.entry("handin", "hand_in"),
            Map.entry("submission", "hand_in"),
            Map.entry("学号", "student"),
            Map.entry("学生", "student"),
            Map.entry("作业", "hand_in"),
            Map.entry("文件", "file"),
            Map.entry("分数", "score"),
            Map.entry("理由", "reason"),
            Map.entry("评语", "comment"),
            Map.entry("延期", "extension"),
            Map.entry("题目", "problem"),
            Map.entry("确认", "confirm"),
            Map.entry("提示", "hint"));

    final Path file;
    final Sheet sheet;
    final int headerRow;
    final List<String> header;

    OverridesTable(Path file) throws IOException {
        this.file = file;
        this.sheet = RosterReader.sheetsIn(file).stream().findFirst().orElseThrow(() -> noHeader(file));
        this.headerRow = findHeader();
        this.header = namesIn(sheet.rows().get(headerRow));
        for (int i = 0; i < header.size(); i++) {
            requireKnownOrOwn(i);
        }
    }

    /** The positions of the rows below the header. */
    IntStream rows() {
        return IntStream.range(headerRow + 1, sheet.rows().size());
    }

    String cell(int row, String column) {
        return sheet.cell(row, header.indexOf(column)).replaceFirst("^'(?=[-=+@\\d])", "");
    }

    /** A title may stand above the header, but a row that starts with an id is a decision that would be lost. */
    private int findHeader() throws RequestException {
        for (int row = 0; row < sheet.rows().size(); row++) {
            List<String> names = namesIn(sheet.rows().get(row));
            long filled = Spreadsheet.filledCells(names).count();
            if (names.contains("student") && filled > 1) {
                return row;
            }
            if (filled > 1 && names.get(0).matches("\\d+")) {
                break;
            }
        }
        throw noHeader(file);
    }

    /** The teacher may add columns, but one that looks like a missing one of ours would drop every decision under it. */
    private void requireKnownOrOwn(int column) throws RequestException {
        String name = header.get(column);
        String written = sheet.cell(headerRow, column);
        if (COLUMNS.contains(name) && header.indexOf(name) < column) {
            throw new RequestException(Message.of("overrides.column-twice", file, written));
        }
        Optional<String> meant = (LIKE_SCORE.contains(name) ? Optional.of("score") : Spelling.nearest(name, DECIDING))
                .filter(near -> !header.contains(near));
        if (meant.isPresent()) {
            throw new RequestException(Message.of("overrides.unknown-column", file, written, meant.get()));
        }
        if (column == header.size() - 1 && Collections.disjoint(header, DECIDING)) {
            throw noHeader(file);
        }
    }

    private static List<String> namesIn(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[- ]", "_"))
                .map(name -> OTHER_NAMES.getOrDefault(name, name))
                .toList();
    }

    private static RequestException noHeader(Path file) {
        return new RequestException(Message.of("overrides.no-header", file));
    }
}
