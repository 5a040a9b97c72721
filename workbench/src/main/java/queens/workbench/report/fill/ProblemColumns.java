package queens.workbench.report.fill;

import java.util.ArrayList;
import java.util.List;
import queens.support.sheet.Sheet;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.roster.RosterSheet;
import queens.workbench.grade.roster.SheetKind;

/** A column for each problem of a lab, beside its total. A platform would take such a column for a new assignment, so its sheet gets none. */
final class ProblemColumns {
    private final RosterSheet roster;
    private final Numerals numerals;
    private final List<Integer> indexes = new ArrayList<>();

    /** The cells of the columns that the sheet lacks. */
    final List<Sheet.Edit> added = new ArrayList<>();

    ProblemColumns(ScoreColumn total, Gradebook book, Numerals numerals) {
        this.roster = total.roster();
        this.numerals = numerals;
        int next = Math.max(
                total.index() + 1,
                roster.sheet().rows().stream().mapToInt(List::size).max().orElseThrow());
        for (Gradebook.Problem problem : book.hasSeveral() && roster.kind() == SheetKind.PLAIN
                ? book.problems()
                : List.<Gradebook.Problem>of()) {
            String title = total.title() + ": " + problem.title();
            if (roster.header().contains(title)) {
                indexes.add(roster.header().indexOf(title));
            } else {
                added.addAll(ScoreColumn.added(roster, next, title));
                indexes.add(next++);
            }
        }
    }

    /** Each problem's own points. A cell with a formula or a word of the teacher's stays. */
    List<Sheet.Edit> cells(Grade grade, int row) {
        List<Sheet.Edit> edits = new ArrayList<>();
        for (int i = 0; i < indexes.size(); i++) {
            int index = indexes.get(i);
            String before = roster.sheet().cell(row, index);
            if (!roster.sheet().isFormula(row, index)
                    && (before.isEmpty() || numerals.read(before).isPresent())) {
                grade.parts()
                        .get(i)
                        .points()
                        .ifPresent(points -> edits.add(new Sheet.Edit(row, index, numerals.write(points), true)));
            }
        }
        return edits;
    }
}
