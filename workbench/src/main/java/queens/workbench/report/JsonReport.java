package queens.workbench.report;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import queens.checker.Build;
import queens.checker.Judgement;
import queens.checker.Language;
import queens.checker.TestResult;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.suite.Count;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.BuiltIn;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.RunConditions;
import queens.workbench.diagnose.Findings;
import queens.workbench.explain.Explanation;
import queens.workbench.explain.Finding;
import queens.workbench.grade.Flag;
import queens.workbench.grade.Grade;
import queens.workbench.grade.Gradebook;
import queens.workbench.score.Score;
import queens.workbench.verify.Audit;
import queens.workbench.verify.Inspection;
import queens.workbench.verify.TimeAdvice;

/** The JSON reports. docs/reports.md lists the fields; within a format version they are only ever added to. */
public final class JsonReport {
    private static final int FORMAT_VERSION = 1;

    private JsonReport() {}

    public static String of(Check check, Locale locale) {
        return head("check", check)
                .putEach("submissions", check.assessments(), assessment -> scored(assessment, check, locale))
                .text(locale);
    }

    public static String of(Gradebook book, Locale locale) {
        return head("grade", book.check())
                .put("assignment", book.title())
                .putEach("problems", book.title().isPresent() ? book.problems() : List.of(), JsonReport::problem)
                .put("notes", book.notes())
                .putEach("students", book.grades(), grade -> student(grade, book, locale))
                .text(locale);
    }

    public static String of(Audit audit, Locale locale) {
        return head("verify", audit.title(), audit.problem(), audit.limits())
                .put("confined", audit.conditions().map(RunConditions::confined))
                .put("max_n", audit.knowsSizes() ? audit.bound() : null)
                .put("sound", audit.isSound())
                .put("constant_score", audit.constantScore())
                .put("table_score", audit.knowsSizes() ? audit.tableScore() : null)
                .put("faults", audit.faults())
                .put("warnings", audit.warnings())
                .putEach("tests", audit.tests(), test -> test(test, audit))
                .putEach("mistakes", audit.matrix(), JsonReport::mistake)
                .putEach("examples", audit.examples(), example -> example(example, audit, locale))
                .put("probes", audit.probes())
                .put(
                        "suggested_time_limit_ms",
                        audit.timeAdvice().flatMap(TimeAdvice::limit).map(Duration::toMillis))
                .put("mutants", audit.mutation().map(MutantRows::json))
                .text(locale);
    }

    private static JsonFields head(String kind, Check check) {
        Exam exam = check.exam();
        return head(kind, exam.title(), exam.problem(), check.conditions().limits())
                .put("confined", check.conditions().confined())
                .put("title", exam.problemTitle().toString())
                .put("fail_fast", check.conditions().failFast())
                .put("warnings", exam.warnings());
    }

    private static JsonFields head(String kind, Message suite, ProblemDefinition problem, Limits limits) {
        return new JsonFields()
                .put("format_version", FORMAT_VERSION)
                .put("report", kind)
                .put("queens_version", BuiltIn.version())
                .put("suite", suite.toString())
                .put("problem", problem.id())
                .put("time_limit_ms", limits.time().toMillis())
                .put("memory_limit_mib", limits.memoryMib());
    }

    private static JsonFields student(Grade grade, Gradebook book, Locale locale) {
        return new JsonFields()
                .put("student", grade.student())
                .put("name", grade.name())
                .put("verdict", grade.verdict())
                .put("score", grade.score())
                .put("message", grade.summary())
                .put(
                        "submission",
                        grade.assessment()
                                .filter(any -> !book.hasSeveral())
                                .map(assessment -> scored(assessment, book.check(), locale)))
                .put("late", grade.late())
                .put("adjustment", Messages.isNone(grade.adjustment()) ? null : grade.adjustment())
                .putEach("flags", grade.flags(), JsonReport::flag)
                .putEach(
                        "similar_to",
                        grade.similarTo(),
                        other -> book.grades().get(other).student())
                .putEach(
                        "held",
                        grade.holds(),
                        hold -> new JsonFields().put("reason", hold.kind().code).put("message", hold.describe()))
                .put("provisional", grade.provisional())
                .putEach(
                        "problems",
                        IntStream.range(
                                        0,
                                        book.title().isPresent()
                                                ? book.problems().size()
                                                : 0)
                                .boxed()
                                .toList(),
                        i -> part(grade.part(i), book.problems().get(i), locale));
    }

    private static JsonFields problem(Gradebook.Problem problem) {
        Check check = problem.check();
        return new JsonFields()
                .put("title", problem.title().toString())
                .put("max_points", problem.points())
                .put("suite", check.exam().title().toString())
                .put("time_limit_ms", check.conditions().limits().time().toMillis())
                .put("memory_limit_mib", check.conditions().limits().memoryMib())
                .put("warnings", check.exam().warnings());
    }

    private static JsonFields part(Grade part, Gradebook.Problem problem, Locale locale) {
        return new JsonFields()
                .put("title", problem.title().toString())
                .put("verdict", part.verdict())
                .put("points", part.exactScore().map(percent -> Score.pointsFor(percent, problem.points())))
                .put("message", part.summary())
                .put("submission", part.assessment().map(assessment -> scored(assessment, problem.check(), locale)));
    }

    private static JsonFields flag(Flag flag) {
        return new JsonFields().put("flag", flag.kind().code).put("message", flag.text());
    }

    private static JsonFields test(Inspection.Test test, Audit audit) {
        OptionalLong count = audit.knowsSizes() ? Count.in(test.answerText()) : OptionalLong.empty();
        return new JsonFields()
                .put("test", test.name())
                .put("input", test.input().text())
                .put("answer", count.isPresent() ? count.getAsLong() : test.answerText())
                .put("purpose", test.purpose());
    }

    private static JsonFields mistake(Audit.Row row) {
        return new JsonFields()
                .put("mistake", row.mistake().name())
                .put("description", row.mistake().description())
                .putEach("marks", row.marks(), mark -> mark.name().toLowerCase(Locale.ROOT))
                .put("catching_input", row.remedy().map(ProblemInput::text));
    }

    private static JsonFields example(Audit.Example example, Audit audit, Locale locale) {
        boolean confined = audit.conditions().orElseThrow().confined();
        JsonFields json = submission(Assessment.bare(example.judgement(), confined), audit.limits()::forTest, locale)
                .put("as_named", example.asNamed())
                .put("time_share", example.timeShare());
        return withScore(
                json, Score.of(example.judgement(), audit.problem().parts().subtasks()));
    }

    private static JsonFields submission(Assessment assessment, Function<String, Limits> limitsOf, Locale locale) {
        Judgement judgement = assessment.judgement();
        Build build = judgement.build();
        return new JsonFields()
                .put("submission", judgement.submission())
                .put("language", build.language().map(Language::id))
                .put("verdict", judgement.verdict().name())
                .put("passed", judgement.passed())
                .put("total", judgement.total())
                .put("message", assessment.summary())
                .put("explanation", assessment.explanation().map(JsonReport::explanation))
                .put("notes", build.notes())
                .put("compiler", build.compiler())
                .put("compiler_output", Excerpt.withNoteIn(locale, build.log()))
                .putEach(
                        "tests",
                        judgement.results(),
                        result -> result(result, limitsOf.apply(result.test()), assessment, locale));
    }

    private static JsonFields explanation(Explanation explanation) {
        return new JsonFields()
                .put("label", explanation.kind().toString())
                .put("text", explanation.full())
                .put("mistakes", explanation.mistakes());
    }

    private static JsonFields scored(Assessment assessment, Check check, Locale locale) {
        Function<String, Limits> limitsOf =
                test -> check.exam().limitsOf(test, check.conditions().limits());
        return withScore(submission(assessment, limitsOf, locale), check.exam().score(assessment.judgement()))
                .put("score", assessment.score())
                .putEach("findings", Findings.shown(assessment.findings()), JsonReport::finding)
                .put("forgiven", Messages.isNone(assessment.forgiven()) ? null : assessment.forgiven());
    }

    private static JsonFields finding(Finding finding) {
        return new JsonFields()
                .put("file", finding.file())
                .put("line", finding.line())
                .put("label", finding.kind().toString())
                .put("text", finding.text())
                .put("test", finding.test().isEmpty() ? null : finding.test());
    }

    private static JsonFields withScore(JsonFields json, Optional<Score> score) {
        return json.put("score", score.map(Score::percent))
                .put("points", score.map(Score::points))
                .put("max_points", score.map(Score::total))
                .put("subtasks", score.map(JsonReport::subtasks));
    }

    private static List<JsonFields> subtasks(Score score) {
        return score.subtasks().stream()
                .map(subtask -> new JsonFields()
                        .put("subtask", subtask.name())
                        .put("points", subtask.points())
                        .put("max_points", subtask.total())
                        .put("passed", subtask.passed())
                        .put("total", subtask.tests())
                        .put("message", subtask.why()))
                .toList();
    }

    private static JsonFields result(TestResult result, Limits limits, Assessment assessment, Locale locale) {
        return new JsonFields()
                .put("test", result.test())
                .put("verdict", result.verdict().name())
                .put("credit", Score.creditOf(result))
                .put("cpu_ms", result.cpu().toMillis())
                .put("wall_ms", result.wall().toMillis())
                .put("memory_kib", result.memoryKib().stream().boxed().findAny())
                .put("expected", result.expected().start())
                .put("actual", result.actual().start())
                .put("dialogue", Excerpt.withNoteIn(locale, result.dialogue().orElse("")))
                .put("stderr", Excerpt.withNoteIn(locale, result.errors()))
                .put("message", assessment.summary(result))
                .put("time_limit_ms", limits.time().toMillis())
                .put("memory_limit_mib", limits.memoryMib());
    }
}
