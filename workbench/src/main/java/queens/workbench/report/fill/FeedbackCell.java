package queens.workbench.report.fill;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.workbench.grade.roster.SheetKind;

/**
 * A comment that the teacher and queens share, since an import replaces the stored one. Our part stands between two tags,
 * by which a regrade finds it.
 *
 * @param start the opening tag
 * @param isHtml Moodle shows a comment as HTML
 */
record FeedbackCell(String start, boolean isHtml) {
    private static final String END = "[/queens]";

    /** Where several assignments share the cell, the tag names the column. */
    static FeedbackCell of(SheetKind kind, String column) {
        return new FeedbackCell(
                kind.isForOneAssignment() ? "[queens]" : "[queens " + column + "]", kind == SheetKind.MOODLE);
    }

    /** The cell with this feedback in place of our earlier one, or else after the teacher's words. */
    String with(String before, String feedback) {
        String text =
                isHtml ? feedback.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;") : feedback;
        String ours = start + " " + text.replaceAll("\\[(?=/?queens)", "(") + " " + END;
        Matcher earlier = Pattern.compile(ourPart()).matcher(before);
        if (earlier.find()) {
            return earlier.replaceFirst(Matcher.quoteReplacement(ours));
        }
        return before.isEmpty() ? ours : before + " | " + ours;
    }

    /** What the teacher wrote. */
    String without(String cell) {
        return cell.replaceAll("(?: \\| )?" + ourPart(), "").strip();
    }

    /** If the teacher deleted a closing tag, what follows its opening one may be their own. */
    private String ourPart() {
        return Pattern.quote(start) + "(?:[^\\[]++|\\[(?!/?queens))*+" + Pattern.quote(END);
    }
}
