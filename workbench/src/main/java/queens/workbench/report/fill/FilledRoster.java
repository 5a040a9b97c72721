package queens.workbench.report.fill;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.sheet.Sheet;
import queens.support.text.Excerpt;
import queens.workbench.check.Assessment;
import queens.workbench.explain.Explanation;
import queens.workbench.grade.Feedback;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.grade.roster.RosterSheet;
import queens.workbench.grade.sheet.SheetFiles;
import queens.workbench.grade.sheet.WrittenSheet;
import queens.workbench.score.Score;

/** The roster with the scores in it. All that can be refused is refused when this is made, before any judging. */
final class FilledRoster {
    /** What platforms show in place of a grade that is still to come. Any other word is the teacher's own mark. */
    private static final String STILL_TO_COME =
            "(?i)-{0,2}|(Needs Grading|Needs Marking|In Progress|Ready to Post|需要评分|正在进行|待批阅)(\\(.*\\))?";

    private static final int MAX_EXPLANATION = 400;

    private final RosterSheet roster;
    private final ScoreColumn column;
    private final Optional<BigDecimal> outOf;
    private final Optional<Scale> scale;
    private final Numerals numerals;
    private final Path target;

    FilledRoster(RosterSheet roster, ScoreColumn column, Path target, ColumnOptions options) throws IOException {
        this.roster = roster;
        this.target = target;
        this.outOf = options.outOf();
        this.column = column;
        this.scale = Scale.of(column, options);
        this.numerals = Numerals.of(roster);
        if (roster.rows().stream().noneMatch(this::hasMaximum)) {
            throw new RequestException(Message.of("fill.needs-out-of", roster.file(), column.title()));
        }
        write(column.isNew() ? ScoreColumn.added(roster, column.index(), column.title()) : List.of());
    }

    WrittenSheet fill(Gradebook book, Locale locale) throws IOException {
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
        ProblemColumns problems = new ProblemColumns(column, book, numerals);
        edits.addAll(problems.added);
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
            Sheet.Edit mark = mark(grade, row);
            if (isGrade(before) && !numerals.areSame(before, mark.text())) {
                replaced.add(grade.title() + " (" + before + " → " + mark.text() + ")");
            }
            edits.add(mark);
            edits.addAll(problems.cells(grade, row));
            feedback(grade, row, locale).ifPresent(edits::add);
            written++;
        }
        List<Message> notes =
                new ArrayList<>(List.of(Message.of("fill.done", target, written, Excerpt.name(column.title()))));
        if (!replaced.isEmpty()) {
            notes.add(Message.of("fill.replaced", replaced.size(), Messages.list(replaced)));
        }
        left.forEach((why, students) -> notes.add(Message.of("fill.left", why, Messages.list(students))));
        WrittenSheet file = write(edits);
        return new WrittenSheet(file.content(), Lists.concat(notes, file.notes()));
    }

    /** For a class with no roster: a new table of the rows and their scores. */
    static byte[] ofResults(Gradebook book, Path target, Optional<BigDecimal> outOf, Locale locale) throws IOException {
        List<String> header = List.of("student", "verdict", "score", "feedback");
        List<String> problems = book.hasSeveral()
                ? book.problems().stream()
                        .map(problem -> "score:" + problem.title())
                        .toList()
                : List.of();
        List<List<String>> rows = new ArrayList<>(List.of(Lists.concat(header, problems)));
        List<Sheet.Edit> scores = new ArrayList<>();
        for (Grade grade : book.grades()) {
            grade.exactScore()
                    .map(percent -> Score.pointsFor(percent, outOf.orElse(BigDecimal.valueOf(100))))
                    .ifPresent(points -> scores.add(new Sheet.Edit(rows.size(), 2, points.toPlainString(), true)));
            for (int i = 0; i < problems.size(); i++) {
                int index = header.size() + i;
                grade.parts()
                        .get(i)
                        .points()
                        .ifPresent(
                                points -> scores.add(new Sheet.Edit(rows.size(), index, points.toPlainString(), true)));
            }
            Message feedback = grade.isHeld() ? Message.of("hold.waiting") : forStudent(grade);
            rows.add(Lists.concat(
                    List.of(grade.title(), grade.verdict(), "", feedback.in(locale)),
                    Collections.nCopies(problems.size(), "")));
        }
        return Names.extension(target.toString()).equals(".xlsx")
                ? SheetFiles.workbookOf(rows, scores)
                : SheetFiles.csvOf(rows, scores);
    }

    /** A blank cell tells the teacher that something is still to do, which a 0 would hide. */
    private Optional<Message> whyLeft(Grade grade, int row) {
        String cell = roster.sheet().cell(row, column.index());
        if (column.isLocked(row)
                || roster.sheet().isFormula(row, column.index())
                || !(isGrade(cell) || cell.matches(STILL_TO_COME))
                || !hasMaximum(row)) {
            return Optional.of(Message.of("fill.left-marked"));
        }
        if (grade.score().isEmpty()) {
            return Optional.of(grade.isHeld() ? Message.of("fill.left-held") : Message.of("fill.left-unjudged"));
        }
        return Optional.of(Message.of("fill.left-missing"))
                .filter(any -> grade.assessment().isEmpty() && grade.adjusted().isEmpty());
    }

    Optional<BigDecimal> outOf() {
        return outOf.or(() -> roster.rows().stream()
                .flatMap(row -> column.maximum(row).stream())
                .findFirst());
    }

    private boolean hasMaximum(int row) {
        return scale.isPresent() || outOf.isPresent() || column.maximum(row).isPresent();
    }

    private boolean isGrade(String cell) {
        return cell.matches("-?\\d+([.,]\\d+){0,2}")
                || scale.filter(known -> known.words().contains(cell)).isPresent();
    }

    private Sheet.Edit mark(Grade grade, int row) {
        if (scale.isPresent()) {
            return new Sheet.Edit(
                    row, column.index(), scale.get().wordFor(grade.score().orElseThrow()), false);
        }
        BigDecimal points = Score.pointsFor(
                grade.exactScore().orElseThrow(),
                outOf.or(() -> column.maximum(row)).orElseThrow());
        return new Sheet.Edit(row, column.index(), numerals.write(points), true);
    }

    private Optional<Sheet.Edit> feedback(Grade grade, int row, Locale locale) {
        if (column.feedback() < 0 || roster.sheet().isFormula(row, column.feedback())) {
            return Optional.empty();
        }
        String text = FeedbackCell.of(roster.kind(), column.title())
                .with(
                        roster.sheet().cell(row, column.feedback()),
                        forStudent(grade).in(locale));
        return Optional.of(new Sheet.Edit(row, column.feedback(), text, false));
    }

    /** Students read this, so it has nothing of a test or of another student. */
    private static Message forStudent(Grade grade) {
        if (!grade.parts().isEmpty()) {
            return Messages.clauses(Stream.concat(
                            grade.parts().stream()
                                    .map(part -> part.grade()
                                            .feedback()
                                            .assessment()
                                            .map(judged -> Message.of(
                                                    "fill.part",
                                                    part.fraction(),
                                                    judged.judgement().verdict().message()))
                                            .orElse(part.fraction())),
                            Stream.of(grade.feedback().markNote()))
                    .toList());
        }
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

    private WrittenSheet write(List<Sheet.Edit> edits) throws IOException {
        String extension = Names.extension(target.toString());
        boolean becomesWorkbook =
                extension.equals(".xlsx") && !roster.sheet().format().isWorkbook();
        return SheetFiles.write(
                roster.sheet(), extension, becomesWorkbook ? Lists.concat(numbersInText(), edits) : edits);
    }

    /** The marks that a text roster has already, so that a workbook can add them up. */
    private List<Sheet.Edit> numbersInText() {
        List<Sheet.Edit> numbers = new ArrayList<>();
        for (int index = 0; index < roster.header().size(); index++) {
            if (!roster.identifiesStudents(index)) {
                for (int row = roster.headerRow() + 1;
                        row < roster.sheet().rows().size();
                        row++) {
                    String cell = roster.sheet().cell(row, index);
                    if (!cell.isEmpty() && numerals.read(cell).isPresent()) {
                        numbers.add(new Sheet.Edit(row, index, cell, true));
                    }
                }
            }
        }
        return numbers;
    }
}
