package queens.workbench.report.fill;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.sheet.Spreadsheet;
import queens.support.text.Excerpt;
import queens.workbench.grade.roster.RosterSheet;
import queens.workbench.grade.roster.SheetKind;

/** Keeps one assignment's marks out of another's column. */
final class TitleGuard {
    /** A browser adds a number to a name that it has saved before. */
    private static final String EXTENSION = "(?: ?\\(\\d++\\))?\\.\\w++";
    /** Moodle's download is course-assignment-id.zip, and its worksheet is Grades-course-assignment-id.csv. */
    private static final Pattern MOODLE_DOWNLOAD = Pattern.compile("([^-]++-.+?)-++(\\d++)" + EXTENSION);

    private static final Pattern MOODLE_SHEET = Pattern.compile("[^-]++-" + MOODLE_DOWNLOAD.pattern());
    private static final Pattern CHAOXING_DOWNLOAD =
            Pattern.compile("[^-]++-(.+)[(（]附件[)）](?: ?\\(\\d++\\))?(?:\\.\\w++)?");
    private static final Pattern CHAOXING_TITLE = Pattern.compile("作业名称[:：]\\s*(.+)");

    private TitleGuard() {}

    /** {@code titles} are those that the files of the download state. */
    static void check(ScoreColumn column, Path download, Collection<String> titles) throws RequestException {
        String name = String.valueOf(download.getFileName());
        if (column.roster().kind() == SheetKind.MOODLE) {
            Matcher handedIn = MOODLE_DOWNLOAD.matcher(name);
            Matcher sheet =
                    MOODLE_SHEET.matcher(String.valueOf(column.roster().file().getFileName()));
            if (handedIn.matches() && sheet.matches() && !handedIn.group(2).equals(sheet.group(2))) {
                throw refusal(
                        column, handedIn.group(1) + "-" + handedIn.group(2), sheet.group(1) + "-" + sheet.group(2));
            }
            return;
        }
        Matcher chaoxing = CHAOXING_DOWNLOAD.matcher(name);
        String own = assignmentOf(column);
        for (String title : chaoxing.matches() ? List.of(chaoxing.group(1)) : titles) {
            if (AssignmentTitle.of(title).contradicts(AssignmentTitle.of(own))) {
                throw refusal(column, title, own);
            }
        }
    }

    /** Empty if the sheet does not say. */
    private static String assignmentOf(ScoreColumn column) {
        RosterSheet roster = column.roster();
        if (roster.kind() != SheetKind.CHAOXING) {
            return column.assignment();
        }
        return roster.sheet().rows().stream()
                .limit(roster.headerRow())
                .flatMap(Spreadsheet::filledCells)
                .map(CHAOXING_TITLE::matcher)
                .filter(Matcher::lookingAt)
                .map(title -> title.group(1))
                .findFirst()
                .orElse("");
    }

    private static RequestException refusal(ScoreColumn column, String handedIn, String own) {
        return new RequestException(Message.of(
                "fill.other-assignment",
                Excerpt.line(handedIn, 100),
                column.roster().file(),
                Excerpt.line(own, 100),
                Excerpt.line(column.assignment(), 200)));
    }
}
