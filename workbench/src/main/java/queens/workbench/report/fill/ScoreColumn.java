package queens.workbench.report.fill;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.sheet.Sheet;
import queens.support.sheet.Spreadsheet;
import queens.workbench.grade.roster.RosterSheet;
import queens.workbench.grade.roster.SheetKind;

/**
 * Where the scores go in a roster.
 *
 * @param index past the header's end for a new column
 * @param feedback -1 if the sheet has no column for it
 * @param locks where Moodle says whether a grade can be changed, or -1
 * @param maximums by row, the text that states the points for a full score
 */
record ScoreColumn(RosterSheet roster, int index, String title, int feedback, int locks, IntFunction<String> maximums) {
    /** A CSV file spells out every empty cell to the left of a filled one. */
    private static final int MAX_CELLS = 5_000_000;

    private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile(" \\(\\d++\\)\\z");
    private static final Pattern BLACKBOARD_ITEM = Pattern.compile("\\|\\d++\\z");
    private static final Pattern BLACKBOARD_TOTAL = Pattern.compile("\\A(?:Weighted Total|Total|加权总计|总计) \\[");

    /** The column that the teacher names, else the one that the platform fixes. */
    static ScoreColumn in(RosterSheet roster, Optional<String> asked) throws RequestException {
        List<String> header = roster.header();
        if (roster.sideBySide()) {
            throw new RequestException(Message.of("fill.side-by-side", roster.file()));
        }
        List<Integer> assignments = assignments(roster);
        List<Integer> found =
                asked.map(name -> named(header, name.strip(), assignments)).orElse(assignments);
        Message choices = Messages.line(
                Messages.list(
                        (assignments.isEmpty()
                                ? header
                                : assignments.stream().map(header::get).toList())),
                600);
        int feedback = feedbackIn(roster);
        if (found.size() == 1) {
            if (roster.identifiesStudents(found.get(0))) {
                throw new RequestException(Message.of("fill.identity-column", header.get(found.get(0))));
            }
            return at(roster, found.get(0), header.get(found.get(0)), feedback == found.get(0) ? -1 : feedback);
        }
        if (asked.isEmpty()) {
            throw new RequestException(Message.of("fill.needs-column", roster.file(), choices));
        }
        // On a platform, a mistyped name would become a new assignment.
        if (!found.isEmpty() || !assignments.isEmpty()) {
            throw new RequestException(Message.of("fill.no-such-column", roster.file(), asked.get(), choices));
        }
        return at(
                roster,
                roster.sheet().rows().stream().mapToInt(List::size).max().orElseThrow(),
                asked.get().strip(),
                feedback);
    }

    /** Whether an assignment's title can stand for the name of its column. */
    static boolean canBeCalled(RosterSheet roster, String title) {
        List<Integer> assignments = assignments(roster);
        return assignments.isEmpty()
                || named(roster.header(), title, assignments).size() == 1;
    }

    /** -1 if the sheet has no column for it. */
    static int feedbackIn(RosterSheet roster) {
        return roster.column("feedbackcomments", "feedback", "作业批语", "批语", "评语", "评语反馈", "反馈评语", "反馈意见", "反馈");
    }

    private static ScoreColumn at(RosterSheet roster, int index, String title, int feedback) throws RequestException {
        long cells = roster.sheet().rows().stream()
                .filter(Spreadsheet::hasContent)
                .mapToLong(row -> Math.max(row.size(), Math.max(index, feedback) + 1))
                .sum();
        if (cells > MAX_CELLS) {
            throw new RequestException(Message.of("roster.too-many-cells", roster.file(), cells, MAX_CELLS));
        }
        int locks = roster.column("gradecanbechanged", "允许更改成绩");
        return new ScoreColumn(roster, index, title, feedback, locks, maximums(roster, index, title));
    }

    private static IntFunction<String> maximums(RosterSheet roster, int index, String title) {
        Sheet sheet = roster.sheet();
        return switch (index >= roster.header().size() ? SheetKind.PLAIN : roster.kind()) {
            case MOODLE -> {
                int column = roster.column("maximumgrade", "最高成绩", "最高分");
                yield row -> sheet.cell(row, column);
            }
            case CANVAS -> {
                String stated = IntStream.range(
                                roster.headerRow() + 1, roster.rows().get(0))
                        .mapToObj(above -> sheet.cell(above, index))
                        .reduce("", (first, last) -> last.isEmpty() ? first : last);
                yield row -> stated;
            }
            case BLACKBOARD -> {
                int open = title.lastIndexOf('[');
                String stated = open < 0 ? "" : title.substring(open, Math.max(open, title.lastIndexOf(']')));
                yield row -> stated;
            }
            case CHAOXING, PLAIN -> row -> "100";
        };
    }

    /** The cells of a new column. Importers want every row to be as long as the header. */
    static List<Sheet.Edit> added(RosterSheet roster, int index, String title) {
        List<List<String>> rows = roster.sheet().rows();
        return IntStream.range(roster.headerRow(), rows.size())
                .filter(row -> Spreadsheet.hasContent(rows.get(row)))
                .mapToObj(row -> new Sheet.Edit(row, index, row == roster.headerRow() ? title : "", false))
                .toList();
    }

    /** The title without the id and the points that the platform puts after it. */
    String assignment() {
        return title.replaceFirst("(?: \\(\\d++\\)| ?(?:\\[[^\\[|]*+)?\\|\\d++)\\z", "");
    }

    boolean isNew() {
        return index >= roster.header().size();
    }

    /** The points for a full score in this row; empty if the sheet does not say. */
    Optional<BigDecimal> maximum(int row) {
        return Numerals.maximumIn(maximums.apply(row));
    }

    /** The words of a Moodle scale, which the worksheet lists one to a line; empty if the column takes numbers. */
    List<String> scaleWords() {
        return roster.kind() != SheetKind.MOODLE || !assignments(roster).contains(index)
                ? List.of()
                : roster.sheet()
                        .cell(roster.rows().get(0), roster.column("scale", "量表", "等级"))
                        .lines()
                        .map(String::strip)
                        .filter(word -> !word.isEmpty())
                        .toList();
    }

    /** Moodle says so when a grade has been locked or overridden in its gradebook. */
    boolean isLocked(int row) {
        return List.of("No", "否").contains(roster.sheet().cell(row, locks));
    }

    private static List<Integer> assignments(RosterSheet roster) {
        List<String> header = roster.header();
        return (switch (roster.kind()) {
                    case MOODLE -> IntStream.of(roster.column("grade", "成绩", "评分"));
                    case CHAOXING -> IntStream.of(roster.column("分数"));
                    case CANVAS -> where(header, CANVAS_ASSIGNMENT.asPredicate());
                    case BLACKBOARD ->
                        where(
                                header,
                                BLACKBOARD_ITEM
                                        .asPredicate()
                                        .and(BLACKBOARD_TOTAL.asPredicate().negate()));
                    case PLAIN -> IntStream.empty();
                })
                .filter(column -> column >= 0)
                .boxed()
                .toList();
    }

    /** An assignment may be named without the id and the points that the platform puts after its title. */
    private static List<Integer> named(List<String> header, String name, List<Integer> assignments) {
        List<Integer> exact = where(header, name::equalsIgnoreCase).boxed().toList();
        return exact.isEmpty()
                ? assignments.stream()
                        .filter(column -> header.get(column).matches("(?is)" + Pattern.quote(name) + " ?[(\\[|].*"))
                        .toList()
                : exact;
    }

    private static IntStream where(List<String> header, Predicate<String> fits) {
        return IntStream.range(0, header.size()).filter(column -> fits.test(header.get(column)));
    }
}
