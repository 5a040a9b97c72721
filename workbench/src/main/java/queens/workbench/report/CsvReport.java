package queens.workbench.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.support.sheet.Spreadsheet;
import queens.support.text.Excerpt;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.score.Score;
import queens.workbench.verify.Audit;

/** The CSV reports. Later releases only add columns at the end. */
public final class CsvReport {
    private CsvReport() {}

    /** A row for each program and test; one row with an empty test for a program that did not build. */
    public static String of(Check check, Locale locale) {
        List<List<String>> rows = table(
                "submission,language,test,verdict,cpu_ms,wall_ms,memory_kib,expected,actual,message,credit,score,points,max_points,subtasks");
        for (Assessment assessment : check.assessments()) {
            Judgement judgement = assessment.judgement();
            String name = Excerpt.name(judgement.submission());
            String language = judgement.build().languageId();
            Optional<Score> score = check.exam().score(judgement);
            if (judgement.results().isEmpty()) {
                rows.add(scored(
                        assessment,
                        score,
                        name,
                        language,
                        "",
                        judgement.verdict().name(),
                        "",
                        "",
                        "",
                        "",
                        "",
                        assessment.summary().in(locale),
                        ""));
            }
            for (TestResult result : judgement.results()) {
                rows.add(scored(
                        assessment,
                        score,
                        name,
                        language,
                        Excerpt.name(result.test()),
                        result.verdict().name(),
                        "" + result.cpu().toMillis(),
                        "" + result.wall().toMillis(),
                        text(result.memoryKib()),
                        result.expected().start(),
                        result.actual().start(),
                        assessment.summary(result).in(locale),
                        Score.creditOf(result).map(BigDecimal::toPlainString).orElse("")));
            }
        }
        return Spreadsheet.write(rows);
    }

    private static List<String> scored(Assessment assessment, Optional<Score> score, String... cells) {
        List<String> row = new ArrayList<>(List.of(cells));
        row.addAll(score.map(earned -> List.of(
                        "" + assessment.score().orElse(earned.percent()),
                        "" + earned.points(),
                        "" + earned.total(),
                        earned.bySubtask()))
                .orElse(List.of("", "", "", "")));
        return row;
    }

    /** A row for each student. */
    public static String of(Gradebook book, Locale locale) {
        List<List<String>> rows = table(
                "student,name,submission,language,verdict,score,passed,total,max_cpu_ms,max_memory_kib,first_failure,message,late,adjustment,flags,similar_to,held,provisional");
        List<Gradebook.Problem> problems = book.title().isPresent() ? book.problems() : List.of();
        problems.forEach(problem ->
                rows.get(0).add("score:" + Excerpt.name(problem.title().toString())));
        int total = book.problems().stream()
                .mapToInt(problem -> problem.check().exam().tests().size())
                .sum();
        for (Grade grade : book.grades()) {
            Stream<String> points = IntStream.range(0, problems.size())
                    .mapToObj(i -> grade.part(i)
                            .exactScore()
                            .map(percent -> Score.pointsFor(
                                            percent, problems.get(i).points())
                                    .toPlainString())
                            .orElse(""));
            Optional<Judgement> judged = grade.judgement();
            Optional<Judgement> ran =
                    judged.filter(judgement -> !judgement.results().isEmpty());
            Stream<String> cells = Stream.of(
                    grade.student(),
                    grade.name(),
                    judged.map(Judgement::submission).orElse(""),
                    judged.map(judgement -> judgement.build().languageId()).orElse(""),
                    grade.verdict(),
                    grade.score().map(BigDecimal::toPlainString).orElse(""),
                    "" + grade.passed(),
                    "" + total,
                    ran.map(judgement -> "" + judgement.maxCpu().toMillis()).orElse(""),
                    ran.map(judgement -> text(judgement.maxMemoryKib())).orElse(""),
                    ran.flatMap(Judgement::firstFailure).map(TestResult::test).orElse(""),
                    grade.summary().in(locale),
                    grade.late() ? "yes" : "",
                    grade.adjustment().in(locale),
                    grade.flags().stream()
                            .map(flag -> flag.kind().code)
                            .distinct()
                            .collect(Collectors.joining(" ")),
                    grade.similarTo().stream()
                            .map(other -> book.grades().get(other).student())
                            .collect(Collectors.joining("; ")),
                    grade.holds().stream()
                            .map(hold -> hold.kind().code + ": " + hold.why().in(locale))
                            .collect(Collectors.joining("; ")),
                    grade.provisional().map(BigDecimal::toPlainString).orElse(""));
            rows.add(Stream.concat(cells, points).map(Excerpt::name).toList());
        }
        return Spreadsheet.write(rows);
    }

    /** A row for each mistake and a column for each test: 1 caught, 0 missed, empty unknown. */
    public static String of(Audit audit, Locale locale) {
        List<List<String>> rows = table("mistake,description,caught_by");
        audit.tests().forEach(test -> rows.get(0).add(Excerpt.name(test.name())));
        for (Audit.Row row : audit.matrix()) {
            Stream<String> marks = row.marks().stream()
                    .map(mark -> mark == Audit.Mark.UNKNOWN ? "" : mark == Audit.Mark.CAUGHT ? "1" : "0");
            rows.add(Stream.concat(
                            Stream.of(
                                    row.mistake().name(),
                                    row.mistake().description().in(locale),
                                    "" + row.catches()),
                            marks)
                    .toList());
        }
        audit.mutation().ifPresent(found -> rows.addAll(MutantRows.csv(found, audit.tests(), locale)));
        return Spreadsheet.write(rows);
    }

    private static List<List<String>> table(String header) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(new ArrayList<>(List.of(header.split(",", -1))));
        return rows;
    }

    private static String text(OptionalLong number) {
        return number.isPresent() ? "" + number.getAsLong() : "";
    }
}
