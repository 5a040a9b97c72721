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
import java.util.regex.Pattern;
import queens.suite.RequestException;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.message.Messages;
import queens.support.sheet.Spreadsheet;
import queens.support.text.Excerpt;
import queens.workbench.grade.Roster;
import queens.workbench.grade.Roster.Student;

/** Turns each row of a roster into students, or into a note of why it gave none. */
public final class RosterReader {
    private static final int MAX_BYTES = 4 << 20;
    private static final int MAX_HEADER_ROW = 20;
    private static final int QUOTED_LENGTH = 200;
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d[.,]\\d++[eE]\\+\\d++");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]");
    private static final Pattern FOOTER =
            Pattern.compile("(?i)\\A(?:(?:grand )?totals?\\b|合计|总计|共计|人数|备注|#)|签字|签名|\\p{IsHan}[:：]");

    private final Path file;
    private final List<List<String>> rows;
    private final Map<String, Student> byId = new HashMap<>();
    private final List<Message> notes = new ArrayList<>();

    RosterReader(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES || Files.isDirectory(file)) {
            throw new RequestException(Message.of("roster.too-large", file));
        }
        this.file = file;
        this.rows = Spreadsheet.read(Files.readAllBytes(file), file.toString());
    }

    public static Roster read(Path file) throws IOException {
        try {
            return new RosterReader(file).roster();
        } catch (MessageException e) {
            // The API promises this type, which the spreadsheet reader does not know.
            throw new RequestException(e.message(), e);
        }
    }

    boolean hasCell(String text) {
        return rows.stream().anyMatch(row -> row.contains(text));
    }

    /** A title such as "Name,Class 3" can pass for half a header, so a row with both columns is preferred. */
    OptionalInt headerRow() {
        OptionalInt best = OptionalInt.empty();
        int most = 0;
        for (int row = 0; row < Math.min(rows.size(), MAX_HEADER_ROW); row++) {
            int score = RosterColumns.in(rows.get(row)).score();
            if (score > most) {
                most = score;
                best = OptionalInt.of(row);
            }
        }
        return best;
    }

    private Roster roster() throws RequestException {
        int headerRow = headerRow().orElseThrow(() -> new RequestException(Message.of("roster.no-header", file)));
        List<String> header = rows.get(headerRow);
        rows.subList(0, headerRow).forEach(row -> note(row, Set.of(Message.of("roster.above-header"))));
        List<RosterColumns> blocks = RosterColumns.blocksIn(header);
        List<List<Student>> byBlock =
                blocks.stream().<List<Student>>map(block -> new ArrayList<>()).toList();
        for (List<String> row : rows.subList(headerRow + 1, rows.size())) {
            if (row.equals(header)) {
                note(row, Set.of(Message.of("roster.repeats-header")));
            } else {
                readRow(row, blocks, byBlock);
            }
        }
        List<Student> students = byBlock.stream().flatMap(List::stream).toList();
        if (students.isEmpty()) {
            throw new RequestException(
                    notes.isEmpty()
                            ? Message.of("roster.no-students", file)
                            : Messages.clauses(
                                    List.of(Message.of("roster.no-students", file), notes.get(notes.size() - 1))));
        }
        return new Roster(students, Messages.inEnglish(notes));
    }

    private void readRow(List<String> row, List<RosterColumns> blocks, List<List<Student>> byBlock)
            throws RequestException {
        Set<Message> reasons = new LinkedHashSet<>();
        boolean anyone = false;
        for (int block = 0; block < blocks.size() && blocks.get(block).reaches(row); block++) {
            Student student = blocks.get(block).student(row);
            if (student.id().isEmpty() && student.name().isEmpty()) {
                continue;
            }
            anyone = true;
            boolean whole = blocks.size() == 1;
            if (isFooter(student)) {
                reasons.add(whole ? Message.of("roster.footer") : Message.of("roster.block-footer", block + 1));
            } else if (isNew(student)) {
                byBlock.get(block).add(student);
            } else {
                reasons.add(
                        whole
                                ? Message.of("roster.repeats-student")
                                : Message.of("roster.block-repeats-student", block + 1));
            }
        }
        note(row, anyone ? reasons : Set.of(Message.of("roster.no-id-or-name")));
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

    /** The id decides, since a name may have any remark beside it. A dash in its place is no id. */
    private static boolean isFooter(Student student) {
        String text = hasWord(student.id()) || student.id().startsWith("#") ? student.id() : student.name();
        String bare = RosterColumns.withoutRemark(text);
        return !hasWord(text) || FOOTER.matcher(hasWord(bare) ? bare : text).find();
    }

    private static boolean hasWord(String text) {
        return WORD.matcher(text).find();
    }

    private void note(List<String> row, Set<Message> reasons) {
        if (!reasons.isEmpty()) {
            notes.add(Message.of(
                    "roster.passed-over",
                    Excerpt.line(String.join(",", row), QUOTED_LENGTH),
                    Messages.clauses(List.copyOf(reasons))));
        }
    }
}
