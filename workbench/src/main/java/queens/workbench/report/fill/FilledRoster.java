package queens.workbench.report.fill;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import queens.suite.Content;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.sheet.Sheet;
import queens.support.text.Excerpt;
import queens.workbench.check.Assessment;
import queens.workbench.explain.Explanation;
import queens.workbench.grade.Feedback;
import queens.workbench.grade.Flag;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.roster.RosterSheet;
import queens.workbench.grade.roster.SheetKind;
import queens.workbench.grade.sheet.SheetFiles;
import queens.workbench.score.Score;

/** The roster with the scores in it. All that can be refused is refused when this is made, before any judging. */
final class FilledRoster {
    /** What platforms show in place of a grade that is still to come. Any other word is the teacher's own mark. */
    private static final String REPLACEABLE =
            "(?i)-?\\d+([.,]\\d+)?|-{0,2}|(Needs Grading|Needs Marking|In Progress|Ready to Post|需要评分|正在进行|待批阅)(\\(.*\\))?";

    private static final int MAX_EXPLANATION = 400;

    private final RosterSheet roster;
    private final ScoreColumn column;
    private final Optional<BigDecimal> outOf;
    private final Path target;

    /** The file's bytes, and what to tell the teacher of them. */
    record Result(Content content, List<Message> notes) {}

    FilledRoster(RosterSheet roster, Path target, Optional<String> columnName, Optional<BigDecimal> outOf)
            throws IOException {
        this.roster = roster;
        this.target = target;
        this.outOf = outOf;
        this.column = ScoreColumn.in(roster, columnName);
        if (outOf.isEmpty()
                && roster.rows().stream().allMatch(row -> column.maximum(row).isEmpty())) {
            throw new RequestException(Message.of("fill.needs-out-of", roster.file(), column.title()));
        }
        write(List.of());
    }

    Result fill(Gradebook book, Locale locale) throws IOException {
        // Scores go in by position, so those of another class would land on the wrong students.
        List<String> listed = roster.roster().students().stream()
                .map(student -> student.id().isEmpty() ? student.name() : student.id())
                .toList();
        if (!book.grades().stream()
                .limit(listed.size())
                .map(Grade::student)
                .toList()
                .equals(listed)) {
            throw new RequestException(Message.of("fill.other-roster", roster.file()));
        }
        Sheet sheet = roster.sheet();
        List<Sheet.Edit> edits = new ArrayList<>();
        if (column.isNew()) {
            edits.addAll(ScoreColumn.added(roster, column.index(), column.title()));
        }
        Map<Message, List<String>> left = new LinkedHashMap<>();
        List<String> replaced = new ArrayList<>();
        int written = 0;
        for (int student = 0; student < roster.rows().size(); student++) {
            Grade grade = book.grades().get(student);
            int row = roster.rows().get(student);
            Optional<Message> why = whyLeft(grade, row);
            if (why.isPresent()) {
                left.computeIfAbsent(why.get(), any -> new ArrayList<>()).add(grade.title());
                continue;
            }
            String before = sheet.cell(row, column.index());
            BigDecimal points = points(grade, row);
            if (before.matches("-?\\d+([.,]\\d+)?") && number(before).compareTo(points) != 0) {
                replaced.add(grade.title() + " (" + before + " → " + points.toPlainString() + ")");
            }
            edits.add(new Sheet.Edit(
                    row,
                    column.index(),
                    points.toPlainString().replace('.', column.maximum(row).contains(",") ? ',' : '.'),
                    true));
            feedback(grade, row, locale).ifPresent(edits::add);
            written++;
        }
        List<Message> notes =
                new ArrayList<>(List.of(Message.of("fill.done", target, written, Excerpt.name(column.title()))));
        if (!replaced.isEmpty()) {
            notes.add(Message.of("fill.replaced", replaced.size(), Messages.list(replaced)));
        }
        left.forEach((why, students) -> notes.add(Message.of("fill.left", why, Messages.list(students))));
        byte[] bytes = write(edits);
        return new Result(() -> bytes, notes);
    }

    /** For a class with no roster: a new table of the rows and their scores. */
    static byte[] ofResults(Gradebook book, Path target, Optional<BigDecimal> outOf, Locale locale) throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("student", "verdict", "score", "feedback")));
        List<Sheet.Edit> scores = new ArrayList<>();
        for (Grade grade : book.grades()) {
            grade.exactScore()
                    .filter(any -> !grade.has(Flag.Kind.UNREADABLE))
                    .map(percent -> share(percent, outOf.orElse(BigDecimal.valueOf(100))))
                    .ifPresent(points -> scores.add(new Sheet.Edit(rows.size(), 2, points.toPlainString(), true)));
            rows.add(List.of(
                    grade.title(), grade.verdict(), "", forStudent(grade).in(locale)));
        }
        return Names.extension(target.toString()).equals(".xlsx")
                ? SheetFiles.workbookOf(rows, scores)
                : SheetFiles.csvOf(rows, scores);
    }

    /** A blank cell tells the teacher that something is still to do, which a 0 would hide. */
    private Optional<Message> whyLeft(Grade grade, int row) {
        Sheet sheet = roster.sheet();
        if (column.isLocked(row)
                || sheet.isFormula(row, column.index())
                || !sheet.cell(row, column.index()).matches(REPLACEABLE)
                || (outOf.isEmpty() && column.maximum(row).isEmpty())) {
            return Optional.of(Message.of("fill.left-marked"));
        }
        if (grade.score().isEmpty()) {
            return Optional.of(Message.of("fill.left-unjudged"));
        }
        if (grade.assessment().isEmpty() && grade.adjusted().isEmpty()) {
            return Optional.of(Message.of("fill.left-missing"));
        }
        return Optional.of(Message.of("fill.left-unreadable")).filter(any -> grade.has(Flag.Kind.UNREADABLE));
    }

    private BigDecimal points(Grade grade, int row) {
        return share(grade.exactScore().orElseThrow(), outOf.orElseGet(() -> number(column.maximum(row))));
    }

    private static BigDecimal share(BigDecimal percent, BigDecimal most) {
        return Score.rounded(percent.multiply(most).movePointLeft(2));
    }

    private static BigDecimal number(String text) {
        return new BigDecimal(text.replace(',', '.'));
    }

    /** It goes after any comment that is there, since an import replaces the stored one. */
    private Optional<Sheet.Edit> feedback(Grade grade, int row, Locale locale) {
        if (column.feedback() < 0 || roster.sheet().isFormula(row, column.feedback())) {
            return Optional.empty();
        }
        String before = roster.sheet().cell(row, column.feedback());
        String plain = forStudent(grade).in(locale);
        // Moodle shows a comment as HTML.
        String text = roster.kind() == SheetKind.MOODLE
                ? plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
                : plain;
        return before.endsWith(text)
                ? Optional.empty()
                : Optional.of(
                        new Sheet.Edit(row, column.feedback(), before.isEmpty() ? text : before + " | " + text, false));
    }

    /** Students read this, so it has nothing of a test or of another student. */
    private static Message forStudent(Grade grade) {
        List<Message> parts = new ArrayList<>();
        Feedback feedback = grade.feedback();
        feedback.assessment()
                .map(Assessment::judgement)
                .ifPresent(judgement -> parts.add(Message.of(
                        "fill.feedback", judgement.verdict().message(), judgement.passed(), judgement.total())));
        parts.add(feedback.markNote());
        // Only this part is cut, so that a teacher's comment is always whole.
        feedback.assessment()
                .map(assessment -> assessment
                        .explanation()
                        .map(Explanation::discreet)
                        .orElse(assessment.judgement().build().why()))
                .ifPresent(why -> parts.add(Messages.line(why, MAX_EXPLANATION)));
        return Messages.clauses(parts);
    }

    private byte[] write(List<Sheet.Edit> edits) throws IOException {
        Sheet sheet = roster.sheet();
        String extension = Names.extension(target.toString());
        if (extension.equals(".xlsx") && sheet.format() != Sheet.Format.XLSX) {
            return SheetFiles.workbookOf(sheet.rows(), edits);
        }
        if (extension.equals(".csv") && sheet.format() != Sheet.Format.TEXT) {
            return SheetFiles.csvOf(sheet.rows(), edits);
        }
        if (extension.equals(".xls") && sheet.format() == Sheet.Format.XLSX) {
            throw new RequestException(Message.of("fill.not-xls", target));
        }
        return sheet.with(edits);
    }
}
