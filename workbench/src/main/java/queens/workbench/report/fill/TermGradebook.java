package queens.workbench.report.fill;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.sheet.Sheet;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterReader;
import queens.workbench.grade.roster.RosterSheet;
import queens.workbench.grade.roster.SheetKind;
import queens.workbench.grade.sheet.SheetFiles;

/**
 * Joins the roster with the gradebook that earlier runs wrote from it, so that marks build up over a term.
 *
 * @param roster the sheet to fill in, with its students in the roster's order
 */
record TermGradebook(RosterSheet roster, List<Message> notes) {
    private static final int MAX_NOTE = 600;

    /** A column's header, and how many columns before it have the same one. */
    private record Title(String text, int repeat) {}

    static TermGradebook of(RosterSheet roster, Path file) throws IOException {
        Optional<RosterSheet> found = earlier(roster, file);
        if (found.isEmpty()) {
            return new TermGradebook(roster, List.of());
        }
        RosterSheet earlier = found.get();
        List<Integer> rows = rowsIn(earlier, roster);
        if (rows.stream().allMatch(row -> row < 0)) {
            return new TermGradebook(roster, List.of());
        }
        RosterSheet aligned = new RosterSheet(
                roster.file(), roster.roster(), earlier.sheet(), earlier.headerRow(), rows, false, roster.kind());
        boolean rosterIsNewer = Files.getLastModifiedTime(roster.file()).compareTo(Files.getLastModifiedTime(file)) > 0;
        // The gradebook has the teacher's formulas and formats, so it stays the sheet unless the roster has changed.
        // A platform's export always is the sheet, since it says what each assignment is worth.
        boolean complete = roster.kind() == SheetKind.PLAIN
                && rows.equals(earlier.rows())
                && columns(earlier).keySet().containsAll(columns(roster).keySet());
        Path newer = rosterIsNewer ? roster.file() : file;
        return complete
                ? joined(aligned, roster, rosterIsNewer, newer)
                : joined(roster, aligned, !rosterIsNewer, newer).without(earlier, Set.copyOf(rows));
    }

    /** Names the students of the earlier sheet whose rows were not carried over. */
    private TermGradebook without(RosterSheet earlier, Set<Integer> carried) {
        List<String> gone = IntStream.range(0, earlier.rows().size())
                .filter(student -> !carried.contains(earlier.rows().get(student)))
                .mapToObj(student -> earlier.roster().students().get(student).toString())
                .toList();
        if (gone.isEmpty()) {
            return this;
        }
        Message note = Message.of("fill.rows-dropped", Messages.line(Messages.list(gone), MAX_NOTE));
        return new TermGradebook(
                roster, Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    /** Moodle's and Chaoxing's sheets are for one assignment each, so an earlier one is another assignment's. */
    private static Optional<RosterSheet> earlier(RosterSheet roster, Path file) {
        if (!Files.isRegularFile(file)
                || roster.sideBySide()
                || roster.kind() == SheetKind.MOODLE
                || roster.kind() == SheetKind.CHAOXING) {
            return Optional.empty();
        }
        try {
            return Optional.of(RosterReader.read(file))
                    .filter(sheet -> sheet.kind() == roster.kind() && !sheet.sideBySide());
        } catch (IOException notAGradebook) {
            // It is kept when it is replaced.
            return Optional.empty();
        }
    }

    /** Each student's row in the earlier sheet, or -1. Namesakes with no id cannot be told apart, unless the lists are the same. */
    private static List<Integer> rowsIn(RosterSheet earlier, RosterSheet roster) {
        List<Roster.Student> before = earlier.roster().students();
        List<Roster.Student> now = roster.roster().students();
        if (before.equals(now)) {
            return earlier.rows();
        }
        Map<Roster.Student, Integer> rows = new HashMap<>();
        for (int student = 0; student < before.size(); student++) {
            rows.merge(identity(before.get(student)), earlier.rows().get(student), (first, second) -> -1);
        }
        Map<Roster.Student, Long> counts =
                now.stream().collect(Collectors.groupingBy(TermGradebook::identity, Collectors.counting()));
        return now.stream()
                .map(TermGradebook::identity)
                .map(student -> counts.getOrDefault(student, 0L) == 1 ? rows.getOrDefault(student, -1) : -1)
                .toList();
    }

    private static Roster.Student identity(Roster.Student student) {
        return student.id().isEmpty() ? student : new Roster.Student(student.id(), "");
    }

    /** Copies into {@code base} the columns and cells that only {@code other} has. A formula cannot move. */
    private static TermGradebook joined(RosterSheet base, RosterSheet other, boolean otherWins, Path newer)
            throws IOException {
        Map<Title, Integer> present = columns(base);
        int width = base.sheet().rows().stream().mapToInt(List::size).max().orElseThrow();
        List<Sheet.Edit> edits = new ArrayList<>();
        List<String> conflicts = new ArrayList<>();
        for (Map.Entry<Title, Integer> column : columns(other).entrySet()) {
            int from = column.getValue();
            int to = present.getOrDefault(column.getKey(), width);
            if (to == width) {
                edits.addAll(ScoreColumn.added(base, width++, column.getKey().text()));
            }
            for (int student = 0; student < base.rows().size(); student++) {
                int row = base.rows().get(student);
                int source = other.rows().get(student);
                String theirs = source < 0 || other.sheet().isFormula(source, from)
                        ? ""
                        : other.sheet().cell(source, from);
                String ours = base.sheet().cell(row, to);
                if (theirs.isEmpty()
                        || saysTheSame(ours, theirs)
                        || base.sheet().isFormula(row, to)) {
                    continue;
                }
                if (!ours.isEmpty()) {
                    conflicts.add(base.roster().students().get(student) + " "
                            + column.getKey().text() + " ("
                            + (otherWins ? ours + " → " + theirs : theirs + " → " + ours) + ")");
                }
                if (ours.isEmpty() || otherWins) {
                    edits.add(new Sheet.Edit(row, to, theirs, isNumber(theirs) && !other.identifiesStudents(from)));
                }
            }
        }
        return new TermGradebook(
                edits.isEmpty() ? base : edited(base, edits),
                conflicts.isEmpty()
                        ? List.of()
                        : List.of(Message.of(
                                "fill.newer-wins",
                                conflicts.size(),
                                newer,
                                Messages.line(Messages.list(conflicts), MAX_NOTE))));
    }

    private static RosterSheet edited(RosterSheet base, List<Sheet.Edit> edits) throws IOException {
        Sheet sheet = SheetFiles.allIn(base.sheet().with(edits), base.file().toString()).stream()
                .filter(table -> table.title().equals(base.sheet().title())
                        && table.rows().size() == base.sheet().rows().size())
                .findFirst()
                .orElseThrow();
        return new RosterSheet(base.file(), base.roster(), sheet, base.headerRow(), base.rows(), false, base.kind());
    }

    private static Map<Title, Integer> columns(RosterSheet sheet) {
        Map<Title, Integer> columns = new LinkedHashMap<>();
        Map<String, Integer> seen = new HashMap<>();
        for (int column = 0; column < sheet.header().size(); column++) {
            String text = sheet.header().get(column);
            if (!text.isEmpty()) {
                columns.put(new Title(text, seen.merge(text, 1, Integer::sum)), column);
            }
        }
        return columns;
    }

    private static boolean saysTheSame(String one, String other) {
        return one.equals(other)
                || (isNumber(one) && isNumber(other) && new BigDecimal(one).compareTo(new BigDecimal(other)) == 0);
    }

    /** A leading zero or a long run of digits marks an id, which must stay text. */
    private static boolean isNumber(String cell) {
        return cell.matches("-?(0|[1-9]\\d{0,8})(\\.\\d{1,9})?");
    }
}
