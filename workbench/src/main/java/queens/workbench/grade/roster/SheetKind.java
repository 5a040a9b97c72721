package queens.workbench.grade.roster;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.workbench.grade.platform.Accounts;

/** Which platform a roster was exported from, as its header shows. */
public enum SheetKind {
    CANVAS(List.of(List.of("id"), List.of("section"), List.of("sisloginid", "sisuserid"))),
    MOODLE(List.of(
            List.of("identifier", "识别码", "标识符"), List.of("status", "状态", "maximumgrade", "最高成绩", "scale", "量表"))),
    BLACKBOARD(List.of(List.of("username", "用户名"), List.of("availability", "可用性", "lastaccess"))),
    CHAOXING(List.of(List.of("学号"), List.of("分数"), List.of("作业批语"))),
    PLAIN(List.of());

    private static final Pattern BLACKBOARD_ITEM = Pattern.compile("\\] ?\\|\\d++\\z");

    private static final List<String> LOGIN_HEADERS = List.of(
            "username",
            "login",
            "sisloginid",
            "account",
            "github",
            "githubusername",
            "githubaccount",
            "github账号",
            "github用户名",
            "gitee",
            "studentrepositoryname",
            "repository",
            "用户名",
            "账号");

    /** It has a header from each of these lists. */
    @SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
    private final List<List<String>> signs;

    SheetKind(List<List<String>> signs) {
        this.signs = signs;
    }

    /** Whether the platform makes a sheet for each assignment, and not one for the course. */
    public boolean isForOneAssignment() {
        return this == MOODLE || this == CHAOXING;
    }

    /** Such as "Lab 1 [Total Pts: 10 Score] |70412", in any language. */
    static boolean hasBlackboardItem(List<String> header) {
        return header.stream().anyMatch(BLACKBOARD_ITEM.asPredicate());
    }

    static SheetKind of(List<String> header) {
        // A teacher can hide Blackboard's other fixed columns.
        if (hasBlackboardItem(header) && RosterColumns.find(header, BLACKBOARD.signs.get(0)) >= 0) {
            return BLACKBOARD;
        }
        return Stream.of(values())
                .filter(kind -> kind.signs.stream().allMatch(sign -> RosterColumns.find(header, sign) >= 0))
                .findFirst()
                .orElseThrow();
    }

    /** Where the platform has each student's login; -1 if it has none. */
    int loginColumn(List<String> header) {
        return this == BLACKBOARD || this == CANVAS ? RosterColumns.find(header, LOGIN_HEADERS) : -1;
    }

    /** Gives the ids in a row that a download may be named with. */
    Function<List<String>, List<String>> accounts(List<String> header) {
        List<Integer> logins = LOGIN_HEADERS.stream()
                .map(login -> RosterColumns.find(header, List.of(login)))
                .filter(column -> column >= 0)
                .toList();
        int own = this == CANVAS || this == MOODLE ? RosterColumns.find(header, signs.get(0)) : -1;
        return row -> {
            String number = RosterColumns.id(row, own).replaceAll("\\D", "");
            return Stream.concat(
                            Stream.of(number)
                                    .filter(id -> !id.isEmpty())
                                    .map(this == CANVAS ? Accounts::canvas : Accounts::moodle),
                            logins.stream()
                                    .map(column -> RosterColumns.id(row, column))
                                    .filter(login -> !login.isEmpty())
                                    .map(Accounts::login))
                    .toList();
        };
    }

    /** Canvas adds rows of its own: those that have no ID, and its test student. */
    BiPredicate<List<String>, Roster.Student> ownRows(List<String> header) {
        if (this != CANVAS) {
            return (row, student) -> false;
        }
        int id = RosterColumns.find(header, signs.get(0));
        return (row, student) -> RosterColumns.id(row, id).isEmpty()
                || (student.id().isEmpty() && student.name().matches("Student, Test|Test Student|测试,? ?学生|学生,? ?测试"));
    }
}
