package queens.workbench.grade.roster;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.workbench.grade.roster.Roster.Student;

/** Where the parts of a student are in a roster's row; -1 for one that is absent. */
record RosterColumns(int id, int name, int given, int family) {
    /** The longest id, name or header. */
    static final int MAX_LENGTH = 200;

    private static final List<String> ID_HEADERS = List.of(
            "学号",
            "學號",
            "学生学号",
            "学生编号",
            "学生id",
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
            "number",
            "rosteridentifier",
            "identifier",
            "识别码",
            "标识符",
            "githubusername");
    private static final List<String> NAME_HEADERS =
            List.of("姓名", "学生姓名", "學生姓名", "全名", "用户全名", "fullname", "studentname", "name", "student", "学生");
    private static final List<String> GIVEN_HEADERS = List.of("firstname", "givenname", "名", "名字");
    private static final List<String> FAMILY_HEADERS = List.of("lastname", "surname", "familyname", "姓", "姓氏");
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}]");
    private static final Pattern WITH_SUFFIX = Pattern.compile("\\A(学号|姓名)(?:工号|[a-z]++)\\z");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\A\\d++\\.0{1,2}");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}(?:[, \\u202F]\\d{3})++(?:\\.0{1,2})?");
    private static final Pattern CHINESE = Pattern.compile("\\p{IsHan}++");
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("\\A(?:'(.+)|=\"(.+)\")");

    static RosterColumns in(List<String> header) {
        List<String> words = header.stream().map(RosterColumns::word).toList();
        int family = find(words, FAMILY_HEADERS, -1);
        int whole = find(words, NAME_HEADERS, -1);
        // Without a column for the family name, 名字 is the whole name.
        int name = whole < 0 && family < 0 ? words.indexOf("名字") : whole;
        return new RosterColumns(find(words, ID_HEADERS, name), name, find(words, GIVEN_HEADERS, -1), family);
    }

    /** A list made for printing repeats its columns side by side. They are returned from left to right. */
    static List<RosterColumns> blocksIn(List<String> header) {
        RosterColumns first = in(header);
        Student titles = first.student(header);
        return IntStream.range(0, header.size())
                .mapToObj(first::movedBy)
                .filter(moved -> moved.student(header).equals(titles))
                .toList();
    }

    /** The text without a remark in brackets. */
    static String withoutRemark(String text) {
        String plain = text.replace('（', '(').replace('）', ')');
        int open = plain.indexOf('(');
        int close = plain.lastIndexOf(')');
        return open >= 0 && close > open ? plain.substring(0, open) + plain.substring(close + 1) : plain;
    }

    int score() {
        return (id >= 0 ? 1 : 0) + (name >= 0 || (given >= 0 && family >= 0) ? 1 : 0);
    }

    boolean reaches(List<String> row) {
        return IntStream.of(id, name, given, family).anyMatch(column -> column >= 0 && column < row.size());
    }

    /** Both parts may be empty. */
    Student student(List<String> row) {
        String surname = cell(row, family);
        String fullName = name >= 0
                ? cell(row, name)
                : CHINESE.matcher(surname).matches()
                        ? surname + cell(row, given)
                        : (cell(row, given) + " " + surname).strip();
        return new Student(id(row, id), fullName);
    }

    /** A cell without what a spreadsheet adds to an id: the marks that keep it text, or a number's commas and {@code .0}. */
    static String id(List<String> row, int column) {
        Matcher text = KEPT_AS_TEXT.matcher(cell(row, column));
        String id = text.matches() ? Objects.requireNonNullElse(text.group(1), text.group(2)) : cell(row, column);
        if (GROUPED.matcher(id).matches()) {
            id = id.replaceAll("[^\\d.]", "");
        }
        return WHOLE_NUMBER.matcher(id).matches() ? id.substring(0, id.indexOf('.')) : id;
    }

    /** The column of the first of these headers that is there; -1 if none is. */
    static int find(List<String> header, List<String> headers) {
        return find(header.stream().map(RosterColumns::word).toList(), headers, -1);
    }

    private RosterColumns movedBy(int columns) {
        IntUnaryOperator move = column -> column < 0 ? column : column + columns;
        return new RosterColumns(
                move.applyAsInt(id), move.applyAsInt(name), move.applyAsInt(given), move.applyAsInt(family));
    }

    private static String word(String cell) {
        if (cell.length() > MAX_LENGTH) {
            return "";
        }
        String text =
                withoutRemark(Normalizer.normalize(cell, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT));
        return WITH_SUFFIX.matcher(NOT_A_LETTER.matcher(text).replaceAll("")).replaceFirst("$1");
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
