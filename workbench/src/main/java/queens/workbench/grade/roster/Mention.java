package queens.workbench.grade.roster;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A place in a file's name where a student's id or name stands, and what the words around it say of that.
 *
 * @param text the file's name in lower case, with a space for any punctuation
 */
record Mention(int student, String text, int start, int end) {
    private static final String USUAL_WORDS = "的|第|作业|实验|练习|习题|上机|代码|程序|源|算法|回溯|皇后|蓝桥|同学|学号|提交|补交|最终|修改|副本";
    private static final String LONE_CHARACTER = "(?![改新旧终补版班组号男女])\\p{IsHan}";
    private static final Pattern NAME_RUNS_ON =
            Pattern.compile("(?!" + USUAL_WORDS + "|八皇|[二两双]n)\\p{IsHan}| " + LONE_CHARACTER + "(?!\\S)");
    private static final Pattern NAME_STARTS_EARLIER = Pattern.compile("(\\p{IsHan}(?<!" + USUAL_WORDS
            + "|学生|计科|软工|软件|工程|计算机|专业|[班级组系院号名题一二三四五六七八九十])|(?<!\\S)" + LONE_CHARACTER + " )$");
    private static final Pattern ID_FOLLOWS = Pattern.compile("(^|((?<![a-z])(student|stu|s|no|id)|号|学生) ?)$");
    private static final Pattern NUMBERED_WORD =
            Pattern.compile("(\\p{L}|(?<![a-z])(hw|lab|ex|v|week|class|group|team) )$");
    private static final Pattern COUNTED_THING = Pattern.compile(" ?([班组题次周月]|皇后|queen)");

    private static final String AND = "和与及跟";

    boolean overlaps(Mention other) {
        return start < other.end && other.start < end;
    }

    /** With blanks for the other names and an "and" that leads to one, so that 张三和李四 is two whole names. */
    Mention apartFrom(List<Mention> names) {
        char[] rest = text.toCharArray();
        for (Mention other : names) {
            if (!overlaps(other)) {
                int from = other.start == end + 1 && AND.indexOf(rest[end]) >= 0 ? end : other.start;
                int to = other.end == start - 1 && AND.indexOf(rest[other.end]) >= 0 ? start : other.end;
                Arrays.fill(rest, from, to, ' ');
            }
        }
        return new Mention(student, new String(rest), start, end);
    }

    int length() {
        return end - start;
    }

    /** A name of two characters is often the start or the end of someone else's name of three. */
    boolean mayBePartOfLongerName() {
        return text.substring(start, end).matches("\\p{IsHan} ?\\p{IsHan}")
                && (NAME_RUNS_ON.matcher(text.substring(end)).lookingAt() || follows(NAME_STARTS_EARLIER));
    }

    /** The numbers in 实验3, hw2, 1班 and 8queens are not. */
    boolean mayBeSeatNumber() {
        return !COUNTED_THING.matcher(text.substring(end)).lookingAt() && (standsAsId() || !follows(NUMBERED_WORD));
    }

    /** It comes first, or beside a word that calls it an id. */
    boolean standsAsId() {
        return follows(ID_FOLLOWS) || text.startsWith("号", end);
    }

    private boolean follows(Pattern ending) {
        return ending.matcher(text.substring(0, start)).find();
    }
}
