package queens.workbench.grade.roster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.sheet.Sheet;
import queens.support.sheet.Spreadsheet;
import queens.support.text.Excerpt;
import queens.workbench.grade.roster.Roster.Student;
import queens.workbench.grade.sheet.SheetFiles;

/** Turns each row of a roster into students, or into a note of why it gave none. */
public final class RosterReader {
    private static final int MAX_BYTES = 4 << 20;
    private static final int MAX_HEADER_ROW = 20;
    private static final int QUOTED_LENGTH = 200;
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d[.,]\\d++[eE]\\+\\d++");

    private final Path file;
    private final Sheet sheet;
    private final Map<String, Student> byId = new HashMap<>();
    private final List<Message> notes = new ArrayList<>();

    private record Listed(Student student, int row) {}

    private RosterReader(Path file, Sheet sheet) {
        this.file = file;
        this.sheet = sheet;
    }

    /** Of several sheets, the first with a roster's header is read. */
    public static RosterSheet read(Path file) throws IOException {
        try {
            List<Sheet> sheets = sheetsIn(file);
            Sheet first = sheets.stream()
                    .filter(sheet -> headerRow(sheet).isPresent())
                    .findFirst()
                    .orElse(null);
            for (Sheet sheet : first == null ? sheets : List.of(first)) {
                TranslatedSheets.refuse(sheet, file);
            }
            if (first == null) {
                throw new RequestException(Message.of("roster.no-header", file));
            }
            RosterReader reader = new RosterReader(file, first);
            sheets.stream()
                    .filter(other ->
                            !other.equals(first) && other.rows().stream().anyMatch(Spreadsheet::hasContent))
                    .forEach(other -> reader.notes.add(Message.of("roster.other-sheet", other.title(), first.title())));
            return reader.roster(headerRow(first).orElseThrow());
        } catch (MessageException e) {
            // The API promises this type, which the spreadsheet reader does not know.
            throw new RequestException(e.message(), e);
        }
    }

    public static List<Sheet> sheetsIn(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES || Files.isDirectory(file)) {
            throw new RequestException(Message.of("roster.too-large", file));
        }
        return SheetFiles.allIn(Files.readAllBytes(file), file.toString());
    }

    /** A title such as "Name,Class 3" can pass for half a header, so a row with both columns is preferred. */
    static OptionalInt headerRow(Sheet sheet) {
        OptionalInt best = OptionalInt.empty();
        int most = 0;
        for (int row : filledRows(sheet).limit(MAX_HEADER_ROW).toArray()) {
            int score = RosterColumns.in(sheet.rows().get(row)).score();
            if (score > most) {
                most = score;
                best = OptionalInt.of(row);
            }
        }
        return best;
    }

    static IntStream filledRows(Sheet sheet) {
        return IntStream.range(0, sheet.rows().size())
                .filter(row -> Spreadsheet.hasContent(sheet.rows().get(row)));
    }

    private RosterSheet roster(int headerRow) throws RequestException {
        List<String> header = sheet.rows().get(headerRow);
        SheetKind kind = SheetKind.of(header);
        BiPredicate<List<String>, Student> platformsRows = kind.ownRows(header);
        List<RosterColumns> blocks = RosterColumns.blocksIn(header);
        List<List<Listed>> byBlock =
                blocks.stream().<List<Listed>>map(block -> new ArrayList<>()).toList();
        for (int number : filledRows(sheet).filter(row -> row != headerRow).toArray()) {
            List<String> row = sheet.rows().get(number);
            if (number < headerRow) {
                // Chaoxing's template always has a title.
                note(row, kind == SheetKind.CHAOXING ? Set.of() : Set.of(Message.of("roster.above-header")));
            } else if (row.equals(header)) {
                note(row, Set.of(Message.of("roster.repeats-header")));
            } else if (platformsRows.test(row, blocks.get(0).student(row))) {
                note(row, Set.of(Message.of("roster.platforms-row")));
            } else {
                readRow(number, blocks, byBlock, kind.loginColumn(header));
            }
        }
        List<Listed> listed = byBlock.stream().flatMap(List::stream).toList();
        if (listed.isEmpty()) {
            throw new RequestException(
                    notes.isEmpty()
                            ? Message.of("roster.no-students", file)
                            : Messages.clauses(
                                    List.of(Message.of("roster.no-students", file), notes.get(notes.size() - 1))));
        }
        List<Integer> rows = listed.stream().map(Listed::row).toList();
        List<List<String>> accounts =
                rows.stream().map(sheet.rows()::get).map(kind.accounts(header)).toList();
        boolean hasAccounts = blocks.size() == 1 && !accounts.stream().allMatch(List::isEmpty);

        List<WorkStatus> statuses =
                blocks.size() == 1 ? StatusColumns.read(sheet, headerRow, rows, kind, notes) : List.of();
        Roster roster = new Roster(
                listed.stream().map(Listed::student).toList(),
                List.copyOf(notes),
                hasAccounts ? accounts : List.of(),
                statuses);
        return new RosterSheet(file, roster, sheet, headerRow, rows, blocks.size() > 1, kind);
    }

    private void readRow(int number, List<RosterColumns> blocks, List<List<Listed>> byBlock, int loginColumn)
            throws RequestException {
        List<String> row = sheet.rows().get(number);
        Set<Message> reasons = new LinkedHashSet<>();
        boolean anyone = false;
        for (int block = 0; block < blocks.size() && blocks.get(block).reaches(row); block++) {
            Student student = withId(blocks.get(block).student(row), row, loginColumn);
            if (student.id().isEmpty() && student.name().isEmpty()) {
                continue;
            }
            anyone = true;
            boolean whole = blocks.size() == 1;
            if (Footers.isFooter(student, blocks.get(block))) {
                reasons.add(whole ? Message.of("roster.footer") : Message.of("roster.block-footer", block + 1));
            } else if (isNew(student)) {
                byBlock.get(block).add(new Listed(student, number));
            } else {
                reasons.add(
                        whole
                                ? Message.of("roster.repeats-student")
                                : Message.of("roster.block-repeats-student", block + 1));
            }
        }
        note(row, anyone ? reasons : Set.of(Message.of("roster.no-id-or-name")));
    }

    /** A platform's column of student numbers is often empty, and a name alone may be two students'. */
    private static Student withId(Student student, List<String> row, int loginColumn) {
        return student.id().isEmpty() ? new Student(RosterColumns.id(row, loginColumn), student.name()) : student;
    }

    private boolean isNew(Student student) throws RequestException {
        if (Math.max(student.id().length(), student.name().length()) > RosterColumns.MAX_LENGTH) {
            throw new RequestException(Message.of(
                    "roster.too-long", file, Excerpt.line(student.toString(), 40), RosterColumns.MAX_LENGTH));
        }
        if (SCIENTIFIC.matcher(student.id()).matches()) {
            throw new RequestException(Message.of("roster.lost-digits", file, student.id()));
        }
        Student earlier = student.id().isEmpty() ? null : byId.putIfAbsent(student.id(), student);
        if (earlier != null && !earlier.equals(student)) {
            throw new RequestException(
                    Message.of("roster.id-twice", file, student.id(), earlier.name(), student.name()));
        }
        return earlier == null;
    }

    private void note(List<String> row, Set<Message> reasons) {
        if (!reasons.isEmpty()) {
            // The quotation of a very wide row could be nothing but commas.
            List<String> cells = row.size() > QUOTED_LENGTH / 2
                    ? Spreadsheet.filledCells(row).toList()
                    : row;
            notes.add(Message.of(
                    "roster.passed-over",
                    Excerpt.line(String.join(",", cells), QUOTED_LENGTH),
                    Messages.clauses(List.copyOf(reasons))));
        }
    }
}
