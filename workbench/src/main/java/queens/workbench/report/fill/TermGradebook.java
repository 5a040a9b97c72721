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
        boolean rosterIsNewer = Files.getLastModifiedTime(roster.file()).compareTo(Files.getLastModifiedTime(file)) > 0;
        if (roster.kind() == SheetKind.MOODLE) {
            return new TermGradebook(rosterIsNewer ? roster : withComments(roster, earlier), List.of());
        }
        List<Integer> rows = rowsIn(earlier, roster);
        if (rows.stream().allMatch(row -> row < 0)) {
            return new TermGradebook(roster, List.of());
        }
        RosterSheet aligned = new RosterSheet(
                roster.file(), roster.roster(), earlier.sheet(), earlier.headerRow(), rows, false, roster.kind());
        // A gradebook in CSV has only the values of the roster's formulas, which the next marks would not change.
        boolean lostFormulas = roster.sheet().hasFormulas() && !earlier.sheet().hasFormulas();
        // The gradebook has the teacher's formulas and formats, so it stays the sheet unless the roster has changed.
        // A platform's export always is the sheet, since it says what each assignment is worth.
        boolean complete = roster.kind() == SheetKind.PLAIN
                && !lostFormulas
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

    /** Takes over the comments that the teacher typed into the earlier worksheet. Moodle's ids are new for each assignment. */
    private static RosterSheet withComments(RosterSheet roster, RosterSheet earlier) throws IOException {
        int column = ScoreColumn.feedbackIn(roster);
        if (column < 0
                || !roster.header().equals(earlier.header())
                || !roster.roster().accounts().equals(earlier.roster().accounts())
                || roster.rows().size() != earlier.rows().size()) {
            return roster;
        }
        FeedbackCell cell = FeedbackCell.of(roster.kind(), "");
        List<Sheet.Edit> edits = new ArrayList<>();
        for (int student = 0; student < roster.rows().size(); student++) {
            int row = roster.rows().get(student);
            String typed = cell.without(earlier.sheet().cell(earlier.rows().get(student), column));
            if (!typed.isEmpty() && !typed.equals(cell.without(roster.sheet().cell(row, column)))) {
                edits.add(new Sheet.Edit(row, column, typed, false));
            }
        }
        return edits.isEmpty() ? roster : edited(roster, edits);
    }

    /** Nothing in Chaoxing's rows tells one assignment from another, so an earlier sheet may be another's. */
    private static Optional<RosterSheet> earlier(RosterSheet roster, Path file) {
        if (!Files.isRegularFile(file) || roster.sideBySide() || roster.kind() == SheetKind.CHAOXING) {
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
        Numerals numerals = Numerals.of(base);
        Numerals otherNumerals = Numerals.of(other);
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
                        || numerals.areSame(ours, theirs)
                        || base.sheet().isFormula(row, to)) {
                    continue;
                }
                if (!ours.isEmpty()) {
                    conflicts.add(base.roster().students().get(student) + " "
                            + column.getKey().text() + " ("
                            + (otherWins ? ours + " → " + theirs : theirs + " → " + ours) + ")");
                }
                if (ours.isEmpty() || otherWins) {
                    Optional<BigDecimal> number = otherNumerals.read(theirs);
                    boolean isMark = number.isPresent() && !other.identifiesStudents(from);
                    edits.add(new Sheet.Edit(row, to, isMark ? numerals.write(number.get()) : theirs, isMark));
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
}
