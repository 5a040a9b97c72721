package queens.workbench.report.fill;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.support.sheet.Sheet;
import queens.support.sheet.Spreadsheet;
import queens.workbench.grade.roster.RosterSheet;

/** How a sheet writes its numbers. */
record Numerals(char decimalMark) {
    /** A leading zero or a long run of digits marks an id, which must stay text. */
    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9]\\d{0,8})(?:[.,]\\d{1,15})?");
    /** 1,000 is a thousand or one, so it shows nothing of a sheet's habit. */
    private static final Pattern EITHER_WAY = Pattern.compile("-?[1-9]\\d{0,2}[.,]\\d{3}");

    private static final Pattern IN_TEXT =
            Pattern.compile("\\d++(?:(?:[.,]|[ '’](?=\\d{3}))\\d++)*+(?:[eE]\\+?\\d\\d?)?");

    /** A maximum has at most two decimals, so three digits are a group. */
    private static final Pattern GROUP_MARK = Pattern.compile("(?<!\\A0)[.,'’ ](?=\\d{3}(?![\\deE]))");

    /** By most of the decimals that the sheet has below its header. With none, by its separator. */
    static Numerals of(RosterSheet roster) {
        Sheet sheet = roster.sheet();
        int commasAhead = sheet.rows().stream()
                .skip(roster.headerRow() + 1L)
                .flatMap(Spreadsheet::filledCells)
                .filter(cell -> NUMBER.matcher(cell).matches()
                        && !EITHER_WAY.matcher(cell).matches())
                .mapToInt(cell -> cell.contains(",") ? 1 : cell.contains(".") ? -1 : 0)
                .sum();
        return new Numerals(commasAhead > 0 || (commasAhead == 0 && sheet.hasSemicolons()) ? ',' : '.');
    }

    /** Empty unless the cell is surely a number. */
    Optional<BigDecimal> read(String cell) {
        boolean mayBeGrouped = EITHER_WAY.matcher(cell).matches() && cell.indexOf(decimalMark) < 0;
        return NUMBER.matcher(cell).matches() && !mayBeGrouped
                ? Optional.of(new BigDecimal(cell.replace(',', '.')))
                : Optional.empty();
    }

    boolean areSame(String one, String other) {
        return one.equals(other)
                || read(one)
                        .flatMap(first -> read(other).filter(second -> first.compareTo(second) == 0))
                        .isPresent();
    }

    String write(BigDecimal number) {
        return number.toPlainString().replace('.', decimalMark);
    }

    /** The first number above 0 in a text such as "Total Pts: 1,000.00". */
    static Optional<BigDecimal> maximumIn(String text) {
        return IN_TEXT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .results()
                .map(found -> GROUP_MARK.matcher(found.group()).replaceAll("").replace(',', '.'))
                .filter(number ->
                        NUMBER.matcher(number.replaceFirst("[eE].*", "")).matches())
                .map(BigDecimal::new)
                .filter(points -> points.signum() > 0)
                .findFirst();
    }
}
