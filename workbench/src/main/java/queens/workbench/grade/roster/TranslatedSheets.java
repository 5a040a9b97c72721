package queens.workbench.grade.roster;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.sheet.Sheet;

/**
 * Knows a platform's sheet by its cells where its headers are in an unknown language. Read as a plain list, it would lose
 * its maximum, its locks and who was late.
 */
final class TranslatedSheets {
    private static final Pattern PARTICIPANT = Pattern.compile("\\A(\\p{L}\\D*+)\\d++");
    private static final Pattern MAXIMUM_OR_SCALE = Pattern.compile("(?s)\\A(?:\\d++(?:[.,]\\d\\d)?|[^\\n]++\\n.++)");
    private static final Pattern YES_OR_NO = Pattern.compile("[\\p{L}\\p{M}]{1,12}");
    /** A date in words, or a dash where there is none. */
    private static final Pattern DATE = Pattern.compile("\\A(?:-|(?=.*\\d{4}).*\\d[:.]\\d\\d.*)");

    private static final int ROWS_LOOKED_AT = 20;

    private TranslatedSheets() {}

    static void refuse(Sheet sheet, Path file) throws RequestException {
        int[] rows = RosterReader.filledRows(sheet).limit(ROWS_LOOKED_AT).toArray();
        if (rows.length < 2 || SheetKind.of(sheet.rows().get(rows[0])) != SheetKind.PLAIN) {
            return;
        }
        List<String> header = sheet.rows().get(rows[0]);
        IntFunction<List<String>> cells = column -> Arrays.stream(rows)
                .skip(1)
                .mapToObj(row -> sheet.cell(row, column))
                .distinct()
                .toList();
        if (SheetKind.hasBlackboardItem(header)) {
            throw new RequestException(Message.of("roster.translated-blackboard", file));
        }
        if (areParticipants(cells.apply(0))
                && IntStream.range(3, header.size()).anyMatch(column -> isMoodlesMaximum(cells, column))) {
            throw new RequestException(Message.of("roster.translated-moodle", file));
        }
    }

    /** One word, and then each student's number. */
    private static boolean areParticipants(List<String> cells) {
        return all(cells, PARTICIPANT)
                && cells.stream()
                                .map(cell -> cell.replaceAll("\\d", ""))
                                .distinct()
                                .count()
                        == 1;
    }

    /** It is the same for everyone. After it come whether the grade can be changed, and when the work came in. */
    private static boolean isMoodlesMaximum(IntFunction<List<String>> cells, int column) {
        return cells.apply(column).size() == 1
                && all(cells.apply(column), MAXIMUM_OR_SCALE)
                && cells.apply(column + 1).size() <= 2
                && all(cells.apply(column + 1), YES_OR_NO)
                && all(cells.apply(column + 2), DATE);
    }

    private static boolean all(List<String> cells, Pattern form) {
        return cells.stream()
                .allMatch(cell -> cell.length() <= 10 * RosterColumns.MAX_LENGTH
                        && form.matcher(cell).matches());
    }
}
