package queens.workbench.grade.roster;

import java.nio.file.Path;
import java.util.List;
import queens.support.sheet.Sheet;

/**
 * A roster, and where it stands in its file.
 *
 * @param rows each student's row of the sheet
 * @param sideBySide whether a row lists several students
 */
public record RosterSheet(
        Path file, Roster roster, Sheet sheet, int headerRow, List<Integer> rows, boolean sideBySide, SheetKind kind) {

    public List<String> header() {
        return sheet.rows().get(headerRow);
    }

    /** The first column with one of these headers, whatever their case and punctuation; -1 if there is none. */
    public int column(String... headers) {
        return RosterColumns.find(header(), List.of(headers));
    }

    public boolean identifiesStudents(int column) {
        RosterColumns columns = RosterColumns.in(header());
        return List.of(
                        columns.id(),
                        columns.name(),
                        columns.given(),
                        columns.family(),
                        column("id"),
                        column("username", "用户名"))
                .contains(column);
    }
}
