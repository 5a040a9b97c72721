package queens.workbench.report;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.ProblemInput;
import queens.suite.TestCase;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.check.Assessment;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.score.Score;
import queens.workbench.score.SubtaskScore;

/** The figures that the class page shows. */
final class ClassView {
    private static final int HARDEST_SHOWN = 6;
    private static final int BINS = 11;

    record HardTest(String name, int number, long failures, ProblemInput input, String answer, boolean hidden) {}

    /** A subtask or a problem. {@code full} of the {@code scored} hand-ins lost nothing in it. */
    record MeanRow(String name, BigDecimal total, BigDecimal mean, long full, int scored) {}

    private final Gradebook book;
    /** By identity, since two rows can be equal. */
    @SuppressWarnings("IdentityHashMapUsage")
    private final Map<Grade, Integer> numbers = new java.util.IdentityHashMap<>();

    ClassView(Gradebook book) {
        this.book = book;
        book.grades().forEach(grade -> numbers.put(grade, numbers.size()));
    }

    Gradebook book() {
        return book;
    }

    List<ClassView> byProblem() {
        return book.byProblem().stream().map(ClassView::new).toList();
    }

    /** The problems that the table of students has a column for. */
    List<Gradebook.Problem> columns() {
        return book.hasSeveral() ? book.problems() : List.of();
    }

    /** Over those who handed something in, and whose marks are settled. */
    List<MeanRow> problemRows(Locale locale) {
        List<MeanRow> rows = new ArrayList<>();
        for (Gradebook.Problem problem : book.problems()) {
            List<BigDecimal> points = book.grades().stream()
                    .filter(grade -> grade.assessment().isPresent())
                    .flatMap(grade -> grade.parts().get(rows.size()).points().stream())
                    .toList();
            rows.add(new MeanRow(
                    Messages.line(problem.title(), 40).in(locale),
                    problem.points(),
                    points.stream()
                            .reduce(BigDecimal.ZERO, BigDecimal::add)
                            .divide(BigDecimal.valueOf(Math.max(1, points.size())), 1, RoundingMode.HALF_UP),
                    points.stream()
                            .filter(earned -> earned.compareTo(problem.points()) >= 0)
                            .count(),
                    points.size()));
        }
        return rows;
    }

    List<TestCase> tests() {
        return book.check().exam().tests();
    }

    /** How many hand-ins score 0 to 9, 10 to 19 and so on, and last 100. */
    int[] distribution() {
        int[] bins = new int[BINS];
        scores().forEach(score -> bins[(int) score / 10]++);
        return bins;
    }

    String medianScore() {
        double[] scores = scores().sorted().toArray();
        return scores.length == 0
                ? "–"
                : "" + Math.round((scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2);
    }

    /** How the hand-ins did in each subtask. Those that the judge failed on are left out. */
    List<MeanRow> subtasks() {
        List<Score> scores = book.check().assessments().stream()
                .map(Assessment::judgement)
                .flatMap(judgement -> book.check().exam().score(judgement).stream())
                .toList();
        return IntStream.range(
                        0, scores.isEmpty() ? 0 : scores.get(0).subtasks().size())
                .mapToObj(i -> row(
                        scores.stream().map(score -> score.subtasks().get(i)).toList()))
                .toList();
    }

    private static MeanRow row(List<SubtaskScore> earned) {
        BigDecimal sum = earned.stream().map(SubtaskScore::points).reduce(BigDecimal.ZERO, BigDecimal::add);
        return new MeanRow(
                Excerpt.name(earned.get(0).name()),
                earned.get(0).total(),
                sum.divide(BigDecimal.valueOf(earned.size()), 1, RoundingMode.HALF_UP),
                earned.stream().filter(SubtaskScore::isFull).count(),
                earned.size());
    }

    /** How many programs ran at all. */
    long ran() {
        return book.check().assessments().stream()
                .filter(assessment -> !assessment.judgement().results().isEmpty())
                .count();
    }

    List<HardTest> hardestTests() {
        List<HardTest> hard = new ArrayList<>();
        for (int i = 0; i < tests().size(); i++) {
            int test = i;
            List<TestResult> failed = book.check().assessments().stream()
                    .flatMap(assessment ->
                            assessment.judgement().results().stream().skip(test).limit(1))
                    .filter(result -> result.verdict() != Verdict.AC)
                    .toList();
            if (!failed.isEmpty()) {
                String name = tests().get(i).name();
                hard.add(new HardTest(
                        Excerpt.name(name),
                        i + 1,
                        failed.size(),
                        book.check().exam().input(name),
                        failed.get(0).expected().start(),
                        book.check().exam().hides(name)));
            }
        }
        return hard.stream()
                .sorted(Comparator.comparingLong(test -> -test.failures()))
                .limit(HARDEST_SHOWN)
                .toList();
    }

    /** A grade's place in the gradebook, which its dialog's id is made from. */
    int number(Grade grade) {
        return requireNonNull(numbers.get(grade));
    }

    List<String> verdicts() {
        return book.grades().stream().map(Grade::verdict).distinct().sorted().toList();
    }

    /** One character that tells the verdict without colour. */
    static String mark(Verdict verdict) {
        return verdict == Verdict.AC ? "✓" : verdict.name().substring(0, 1);
    }

    /** Those who handed nothing in are counted apart. */
    private java.util.stream.DoubleStream scores() {
        return book.grades().stream()
                .filter(grade -> grade.assessment().isPresent())
                .flatMap(grade -> grade.score().stream())
                .mapToDouble(BigDecimal::doubleValue);
    }
}
