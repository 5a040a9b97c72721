package queens.workbench.grade.roster;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.sheet.Sheet;
import queens.support.text.Excerpt;

/** Reads a roster's columns for the group, the status and the time of each student's work. */
final class StatusColumns {
    private static final List<String> GROUP_HEADERS = List.of(
            "team", "teamname", "小组", "小组名称", "组名", "组号", "groupname", "group", "groups", "群组", "分组", "组别", "队伍", "团队");
    private static final List<String> TIME_HEADERS = List.of(
            "submissiontimestamp",
            "submitted",
            "submittedat",
            "submittedon",
            "submissiontime",
            "submissiondate",
            "datesubmitted",
            "提交时间",
            "提交日期",
            "上交时间");

    /** Only its bracket tells it from the time of the grade. */
    private static final Pattern MOODLE_TIME =
            Pattern.compile("(?i)last modified \\(submission\\)|最后修改 ?[(（](学生|提交|作业)[)）]");

    private static final Pattern LATE = Pattern.compile("(?<![a-z])late(?![a-z])|之后|迟交");
    private static final Pattern NOT_SUBMITTED =
            Pattern.compile("(?i)draft|not submitted|no submission|reopened|草稿|未提交|没有提交|已开启重交");
    private static final Pattern NO_GROUP =
            Pattern.compile("(?i)[^\\p{L}\\p{N}]*+|0|#?n/?a|none|no groups?|无|未分组|个人|individual|solo");

    private StatusColumns() {}

    /** One for each of {@code rows}. Adds a note if a time cannot be read. */
    static List<WorkStatus> read(Sheet sheet, int headerRow, List<Integer> rows, SheetKind kind, List<Message> notes) {
        List<String> header = sheet.rows().get(headerRow);
        int group = RosterColumns.find(header, GROUP_HEADERS);
        int status = kind == SheetKind.MOODLE ? RosterColumns.find(header, List.of("status", "状态")) : -1;
        int time = IntStream.range(0, header.size())
                .filter(column -> MOODLE_TIME.matcher(header.get(column)).matches())
                .findFirst()
                .orElseGet(() -> RosterColumns.find(header, TIME_HEADERS));
        List<WorkStatus> statuses = new ArrayList<>();
        List<String> unread = new ArrayList<>();
        for (int row : rows) {
            String name = RosterColumns.id(sheet.rows().get(row), group);
            String stamp = sheet.cell(row, time);
            Optional<LocalDateTime> handedIn =
                    sheet.time(row, time).or(() -> StampText.read(stamp, ZoneId.systemDefault()));
            if (handedIn.isEmpty() && stamp.chars().anyMatch(Character::isDigit)) {
                unread.add(stamp);
            }
            statuses.add(new WorkStatus(
                    name.length() > RosterColumns.MAX_LENGTH
                                    || NO_GROUP.matcher(name).matches()
                            ? ""
                            : name,
                    NOT_SUBMITTED.matcher(sheet.cell(row, status)).lookingAt(),
                    LATE.matcher(sheet.cell(row, status)).find(),
                    handedIn));
        }
        if (!unread.isEmpty()) {
            notes.add(Message.of(
                    "roster.unread-times",
                    unread.size(),
                    Excerpt.name(header.get(time)),
                    Excerpt.line(unread.get(0), 60)));
        }
        return statuses.stream().allMatch(WorkStatus.UNKNOWN::equals) ? List.of() : List.copyOf(statuses);
    }
}
