package queens.workbench.grade.roster;

import java.util.regex.Pattern;
import queens.workbench.grade.roster.Roster.Student;

/** Tells a class's totals, signatures and remarks from its students. */
final class Footers {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]");
    private static final Pattern SPACE_IN_CHINESE = Pattern.compile("(?<=\\p{IsHan})[ \\u3000]++(?=\\p{IsHan})");
    private static final Pattern FOOTER =
            Pattern.compile("(?i)\\A(?:(?:grand |sub)?totals?\\b|合计|总计|共计|人数|备注|#)|签字|签名|\\p{IsHan}[:：]");
    private static final Pattern STATISTIC = Pattern.compile(
            "(?i)(?:(?:class |overall )?(?:averages?|median|maximum|minimum|highest|lowest)|class mean|standard deviation|std\\.? ?dev\\.?|pass rate)(?: (?:score|mark|grade)s?)?:?"
                    + "|(?:班级|全班|班)?(?:(?:平均|最高|最低|总)(?:分数?|值|成绩)|平均数?|均分|均值|中位数|标准差|方差|小计|汇总|统计|满分|合計|總計|(?:不?及格|优秀|总|缺考|实考|应考)(?:率|人数))");
    /** Each of these may also be someone's name or login. */
    private static final Pattern SHORT_STATISTIC =
            Pattern.compile("(?i)(?:max|min|mean|avg|sum|count)(?: (?:score|mark|grade))?[.:]?");

    private Footers() {}

    /** The id decides, since a name may have any remark beside it. A dash in its place is no id. */
    static boolean isFooter(Student student, RosterColumns columns) {
        String text = hasWord(student.id()) || student.id().startsWith("#") ? student.id() : student.name();
        String bare = RosterColumns.withoutRemark(text);
        String label = SPACE_IN_CHINESE
                .matcher(hasWord(bare) ? bare : text)
                .replaceAll("")
                .strip();
        boolean halfEmpty = columns.score() == 2 && !(hasWord(student.id()) && hasWord(student.name()));
        return !hasWord(text)
                || FOOTER.matcher(label).find()
                || STATISTIC.matcher(label).matches()
                || (halfEmpty && SHORT_STATISTIC.matcher(label).matches());
    }

    private static boolean hasWord(String text) {
        return WORD.matcher(text).find();
    }
}
