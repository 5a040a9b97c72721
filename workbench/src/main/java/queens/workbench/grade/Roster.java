package queens.workbench.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.suite.RequestException;
import queens.suite.Spreadsheet;

/** The students of a class, in the teacher's order. */
public record Roster(List<Student> students) {
    /** For a class with no roster. */
    public static final Roster NONE = new Roster(List.of());

    private static final int MAX_BYTES = 4 << 20;
    private static final List<String> ID_HEADERS = List.of(
            "学号",
            "學號",
            "学生学号",
            "学生编号",
            "学籍号",
            "studentid",
            "studentnumber",
            "studentno",
            "idnumber",
            "sisuserid",
            "sid",
            "id",
            "考号",
            "准考证号",
            "学工号",
            "id号",
            "username",
            "login",
            "用户名",
            "账号",
            "编号",
            "student",
            "number");
    private static final List<String> NAME_HEADERS =
            List.of("姓名", "学生姓名", "學生姓名", "fullname", "studentname", "name", "student", "学生");
    private static final List<String> GIVEN_HEADERS = List.of("firstname", "givenname", "名", "名字");
    private static final List<String> FAMILY_HEADERS = List.of("lastname", "surname", "familyname", "姓", "姓氏");
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d[.,]\\d+[eE]\\+\\d+");
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("'(.+)|=\"(.+)\"");
    private static final Pattern NO_STUDENT = Pattern.compile(
            "(?i)(grand )?totals?\\b.*|(合计|总计|共计|人数|备注).*|#.*|[^\\p{L}\\p{N}]*|.*(签字|签名|\\p{IsHan}[:：]).*");

    /** Either part may be empty, but not both. */
    public record Student(String id, String name) {
        @Override
        public String toString() {
            return (id + " " + name).strip();
        }
    }

    /** Reads a CSV as spreadsheets save it. Ids are text, so their leading zeros stay. */
    public static Roster read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES || Files.isDirectory(file)) {
            throw new RequestException(file + " is not a CSV file of at most 4 MiB");
        }
        List<List<String>> rows = Spreadsheet.read(() -> Files.readAllBytes(file), file.toString());
        // A title such as "Name,Class 3" can pass for half a header, so a row with both columns is preferred.
        int headerRow = IntStream.range(0, Math.min(rows.size(), 20))
                .boxed()
                .max(Comparator.comparingInt(
                                (Integer row) -> Columns.in(rows.get(row)).score())
                        .thenComparingInt(row -> -row))
                .orElse(0);
        if (rows.isEmpty() || Columns.in(rows.get(headerRow)).score() == 0) {
            throw new RequestException(file + " has no header row: name one column id or 学号, and one name or 姓名");
        }
        List<Student> listed = new ArrayList<>();
        for (Columns columns : Columns.blocksIn(rows.get(headerRow))) {
            rows.subList(headerRow + 1, rows.size()).stream()
                    .filter(row -> !row.equals(rows.get(headerRow)))
                    .map(columns::student)
                    .forEach(listed::add);
        }
        Map<String, Student> students = new LinkedHashMap<>();
        for (Student student : listed) {
            if (SCIENTIFIC.matcher(student.id()).matches()) {
                throw new RequestException(file + ": the id " + student.id()
                        + " has lost digits in a spreadsheet; format the column as text and save it again");
            }
            if (NO_STUDENT.matcher(student.toString()).matches()) {
                continue;
            }
            Student earlier =
                    students.putIfAbsent(student.id().isEmpty() ? "\0" + students.size() : student.id(), student);
            if (earlier != null && !earlier.equals(student)) {
                throw new RequestException(file + ": the id " + student.id() + " is given to both " + earlier.name()
                        + " and " + student.name());
            }
        }
        if (students.isEmpty()) {
            throw new RequestException(file + " lists no students under its header");
        }
        return new Roster(List.copyOf(students.values()));
    }

    /** Where the parts are in a row; -1 for one that is absent. */
    private record Columns(int id, int name, int given, int family) {
        static Columns in(List<String> header) {
            List<String> words = header.stream()
                    .map(cell -> Normalizer.normalize(cell, Normalizer.Form.NFKC)
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("\\(.*\\)|[^\\p{L}]", "")
                            .replaceFirst("^(学号|姓名)(?:工号|[a-z]+)$", "$1"))
                    .toList();
            int family = find(words, FAMILY_HEADERS, -1);
            int whole = find(words, NAME_HEADERS, -1);
            // Without a column for the family name, 名字 is the whole name.
            int name = whole < 0 && family < 0 ? words.indexOf("名字") : whole;
            return new Columns(find(words, ID_HEADERS, name), name, find(words, GIVEN_HEADERS, -1), family);
        }

        /** A list made for printing repeats its columns side by side. */
        static List<Columns> blocksIn(List<String> header) {
            Columns first = in(header);
            return IntStream.range(0, header.size())
                    .mapToObj(first::movedBy)
                    .filter(moved -> moved.student(header).equals(first.student(header)))
                    .toList();
        }

        private Columns movedBy(int columns) {
            IntUnaryOperator move = column -> column < 0 ? column : column + columns;
            return new Columns(
                    move.applyAsInt(id), move.applyAsInt(name), move.applyAsInt(given), move.applyAsInt(family));
        }

        int score() {
            return (id >= 0 ? 1 : 0) + (name >= 0 || (given >= 0 && family >= 0) ? 1 : 0);
        }

        Student student(List<String> row) {
            String surname = cell(row, family);
            boolean chinese = surname.matches("\\p{IsHan}+");
            String fullName = name >= 0
                    ? cell(row, name)
                    : chinese ? surname + cell(row, given) : (cell(row, given) + " " + surname).strip();
            Matcher text = KEPT_AS_TEXT.matcher(cell(row, id));
            return new Student(
                    text.matches() ? Objects.requireNonNullElse(text.group(1), text.group(2)) : cell(row, id),
                    fullName);
        }

        private static int find(List<String> words, List<String> headers, int except) {
            return headers.stream()
                    .mapToInt(words::indexOf)
                    .filter(column -> column >= 0 && column != except)
                    .findFirst()
                    .orElse(-1);
        }

        private static String cell(List<String> row, int column) {
            return column >= 0 && column < row.size() ? row.get(column) : "";
        }
    }
}
