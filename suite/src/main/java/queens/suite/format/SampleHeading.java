package queens.suite.format;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line that heads a part of a statement.
 *
 * @param certain whether it says that it heads a sample; a bare "Input" may head the description of the format
 * @param number the sample's, or empty
 * @param rest what follows its colon on the same line
 */
record SampleHeading(Kind kind, boolean certain, String number, String rest) {
    private static final int LONGEST = 80;
    private static final String SAMPLE = "(?:samples?|examples?|样例|示例|范例|樣例|範例|例)";
    private static final String IN = "(?:input|输入|輸入|入力)";
    private static final String OUT = "(?:output|输出|輸出|出力)";
    private static final String NUMBER = "[0-9一二三四五六七八九十]{1,3}";

    /** These five meet a line's words alone: in lower case, and without spaces, marks or numbers. */
    private static final Pattern INPUT = whole(SAMPLE + "?" + IN + "(?:数据|data)?" + SAMPLE + "?");

    private static final Pattern OUTPUT = whole(
            SAMPLE + "?(?:expected|期望|预期)?" + OUT + "(?:数据|data)?(?:for(?:the)?)?" + SAMPLE + "?(?:(?<=sample)input)?");
    private static final Pattern EXAMPLES = whole("(?:" + IN + "(?:and|与|和)?" + OUT + "|测试)?" + SAMPLE
            + "(?:tests?|testcases?|cases?|数据|" + IN + "(?:and|与|和)?" + OUT + ")?");
    private static final Pattern COLUMNS = whole(SAMPLE + "?" + IN + SAMPLE + "?" + SAMPLE + "?" + OUT + SAMPLE + "?");
    private static final Pattern OTHER = whole(SAMPLE + "?(?:" + IN + "?" + OUT + "?" + SAMPLE + "?)"
            + "(?:notes?|hints?|explanations?|description|format|specification|details|constraints|scoring|subtasks"
            + "|source|author|recommend|解释|解析|说明|說明|提示|说明提示|提示说明|备注|注意|注释|格式|描述|来源|限制|约定|子任务"
            + "|题目描述|问题描述|题目来源|代码长度限制|运行限制|时间限制|评测用例规模与约定|数据(?:范围|规模|说明|约定|限制)\\p{IsHan}{0,4})"
            + "(?:(?:of|for)(?:the)?" + SAMPLE + "?(?:" + IN + "|" + OUT + ")?)?");

    private static final Pattern BUTTONS = Pattern.compile("copy|复制|複製|运行(?!限制)");
    private static final Pattern NUMBERS = Pattern.compile(NUMBER);
    private static final Pattern MARKS = Pattern.compile("[\\s#*_`=|/&:.、()\\[\\]【】〖〗<>-]");

    enum Kind {
        INPUT,
        OUTPUT,
        /** Such as "Examples". Below it, a bare "Input" heads a sample. */
        EXAMPLES,
        /** Heads a table that has the input beside the output. */
        COLUMNS,
        /** Such as "Note" or "Input format". */
        OTHER
    }

    static Optional<SampleHeading> of(String line) {
        String text = line.strip();
        int colon = text.replace('：', ':').indexOf(':');
        if (colon < 0) {
            return ofTitle(text, "");
        }
        return ofTitle(text.substring(0, colon), unwrapped(text.substring(colon + 1), text));
    }

    boolean headsData() {
        return kind == Kind.INPUT || kind == Kind.OUTPUT;
    }

    private static Optional<SampleHeading> ofTitle(String title, String rest) {
        if (title.length() > LONGEST || title.chars().noneMatch(Character::isLetter)) {
            return Optional.empty();
        }
        String numbered = words(title);
        Matcher digits = NUMBERS.matcher(numbered);
        /* A number in front, as in "2. Input", counts the statement's sections. */
        String number = digits.results()
                .filter(found -> found.start() > 0)
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        String words = digits.replaceAll("");
        Kind kind;
        if (INPUT.matcher(words).matches()) {
            kind = Kind.INPUT;
        } else if (OUTPUT.matcher(words).matches()) {
            kind = Kind.OUTPUT;
        } else if (COLUMNS.matcher(words).matches() && isSpacedAsColumns(title)) {
            kind = Kind.COLUMNS;
        } else if (EXAMPLES.matcher(words).matches() && !startsInLowerCase(title)) {
            kind = Kind.EXAMPLES;
        } else if (OTHER.matcher(words).matches() && !startsInLowerCase(title)) {
            kind = Kind.OTHER;
        } else {
            return Optional.empty();
        }
        boolean certain = !number.isEmpty() || words.contains("ample") || words.contains("例");
        return Optional.of(new SampleHeading(kind, certain, number, rest));
    }

    private static String words(String title) {
        String plain = Normalizer.normalize(title, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return MARKS.matcher(BUTTONS.matcher(plain).replaceAll("")).replaceAll("");
    }

    /** "Input/Output" and 输入输出 are one heading. */
    private static boolean isSpacedAsColumns(String title) {
        String plain = title.toLowerCase(Locale.ROOT);
        return !plain.contains("/") && !plain.contains("&") && !plain.contains("输入输出");
    }

    /** A word such as "note" is likelier to be data. */
    private static boolean startsInLowerCase(String title) {
        return Character.isLowerCase(title.charAt(0));
    }

    /** Without the end of a heading's own marks, as in {@code **Input:**}, or the marks of code. */
    private static String unwrapped(String rest, String line) {
        String close = line.startsWith("**") ? "**" : line.startsWith("【") ? "】" : "";
        String text = (rest.startsWith(close) ? rest.substring(close.length()) : rest).strip();
        return text.length() > 2 && text.startsWith("`") && text.endsWith("`")
                ? text.substring(1, text.length() - 1)
                : text;
    }

    private static Pattern whole(String expression) {
        return Pattern.compile("\\A" + expression + "\\z");
    }
}
