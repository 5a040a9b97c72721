package queens.workbench.grade.roster;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import queens.support.sheet.Sheet;
import queens.workbench.grade.Roster;

/**
 * A roster, and where it stands in its file.
 *
 * @param rows each student's row of the sheet
 * @param sideBySide whether a row lists several students
 * @param statusColumn where Moodle says that work is late; -1 if there is no such column
 */
public record RosterSheet(
        Path file,
        Roster roster,
        Sheet sheet,
        int headerRow,
        List<Integer> rows,
        boolean sideBySide,
        SheetKind kind,
        int statusColumn) {
    private static final Pattern LATE = Pattern.compile("(?<![a-z])late(?![a-z])|之后|迟交");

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

    /** Moodle marks late work in its worksheet, and not in its download. */
    public boolean isLate(int student) {
        return kind == SheetKind.MOODLE
                && LATE.matcher(sheet.cell(rows.get(student), statusColumn)).find();
    }
}
