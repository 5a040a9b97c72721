package queens.workbench.grade.roster;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.support.sheet.Sheet;

/** Reads a roster's columns for the group, the status and the time of each student's work. */
final class StatusColumns {
    private static final Pattern LATE = Pattern.compile("(?<![a-z])late(?![a-z])|之后|迟交");

    private StatusColumns() {}

    /** One for each of {@code rows}. */
    static List<WorkStatus> read(Sheet sheet, int headerRow, List<Integer> rows, SheetKind kind) {
        int status = kind == SheetKind.MOODLE
                ? RosterColumns.find(sheet.rows().get(headerRow), List.of("status", "状态"))
                : -1;
        return rows.stream()
                .map(row -> new WorkStatus(
                        "",
                        false,
                        status >= 0 && LATE.matcher(sheet.cell(row, status)).find(),
                        Optional.empty()))
                .toList();
    }
}
