package queens.workbench.grade.overrides;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.support.Message;
import queens.support.message.InvalidValueException;
import queens.workbench.score.Score;

/**
 * A score as the teacher typed it.
 *
 * @param bare whether it was a number alone, which is a percentage unless it could as well be points
 */
public record SetScore(BigDecimal percent, boolean bare) {
    private static final String NUMBER = "(\\d{1,6}+(?:[.,]\\d{1,15}+)?+)";
    private static final Pattern FORM =
            Pattern.compile("(?i)\\A" + NUMBER + " *+(?:(%)|分|(?:/|(?:out )?+of) *+" + NUMBER + ")?+\\z");

    /** What a spreadsheet makes of a typed 8/10: {@code 8-Oct}, {@code 10/8/2026} or {@code 8月10日}. */
    private static final Pattern DATE = Pattern.compile(
            "\\A(?:\\d++(?:[-/.年]\\d++){2}|\\d++月\\d++|\\d++[-. ]++\\p{Alpha}{3}|\\p{Alpha}{3}[- ]\\d++)");

    static SetScore parse(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
        Matcher parts = FORM.matcher(plain);
        if (parts.matches()) {
            BigDecimal points = number(parts.group(1));
            BigDecimal most = parts.group(3) == null ? Score.HUNDRED : number(parts.group(3));
            if (most.signum() > 0 && points.compareTo(most) <= 0) {
                return new SetScore(Score.percentOf(points, most), parts.group(2) == null && parts.group(3) == null);
            }
        }
        throw new InvalidValueException(
                DATE.matcher(plain).find()
                        ? Message.of("overrides.score-is-date", text)
                        : Message.of("overrides.bad-score", text));
    }

    /** Whether it reads both as a percentage and as points out of {@code most}, with two results. */
    boolean isAmbiguous(BigDecimal most) {
        return bare && percent.signum() > 0 && percent.compareTo(most) <= 0 && most.compareTo(Score.HUNDRED) != 0;
    }

    String shown() {
        return Score.rounded(percent).toPlainString();
    }

    private static BigDecimal number(String text) {
        return new BigDecimal(text.replace(',', '.'));
    }
}
