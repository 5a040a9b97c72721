package queens.workbench.report;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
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
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.RunConditions;
import queens.workbench.diagnose.Findings;
import queens.workbench.grade.Gradebook;
import queens.workbench.score.Score;
import queens.workbench.score.SubtaskScore;
import queens.workbench.verify.Audit;
import queens.workbench.verify.TimeAdvice;

/** The JSON reports. docs/reports.md lists the fields; within a format version they are only ever added to. */
public final class JsonReport {
    private static final int FORMAT_VERSION = 1;

    private JsonReport() {}

    public static String of(Check check, Locale locale) {
        JsonObject report = head("check", check, locale);
        report.add("submissions", array(check.assessments(), assessment -> scored(assessment, check, locale)));
        return text(report);
    }

    public static String of(Gradebook book, Locale locale) {
        JsonObject report = head("grade", book.check(), locale);
        report.add("notes", prose(book.notes(), locale));
        report.add("students", array(book.grades(), grade -> {
            JsonObject student = new JsonObject();
            student.addProperty("student", grade.student());
            student.addProperty("name", grade.name());
            student.addProperty("verdict", grade.verdict());
            student.addProperty("score", grade.score().orElse(null));
            student.addProperty("message", grade.summary().in(locale));
            student.add(
                    "submission", orNull(grade.assessment(), assessment -> scored(assessment, book.check(), locale)));
            student.addProperty("late", grade.late());
            student.addProperty(
                    "adjustment",
                    Messages.isNone(grade.adjustment())
                            ? null
                            : grade.adjustment().in(locale));
            student.add("flags", array(grade.flags(), flag -> {
                JsonObject json = new JsonObject();
                json.addProperty("flag", flag.kind().code);
                json.addProperty("message", flag.text().in(locale));
                return json;
            }));
            student.add(
                    "similar_to",
                    strings(grade.similarTo().stream()
                            .map(other -> book.grades().get(other).student())
                            .toList()));
            return student;
        }));
        return text(report);
    }

    public static String of(Audit audit, Locale locale) {
        JsonObject report = head("verify", audit.title().toString(), audit.problem(), audit.limits());
        report.addProperty(
                "confined", audit.conditions().map(RunConditions::confined).orElse(null));
        report.addProperty("max_n", audit.knowsSizes() ? audit.bound() : null);
        report.addProperty("sound", audit.isSound());
        report.addProperty("constant_score", audit.constantScore());
        report.addProperty("table_score", audit.knowsSizes() ? audit.tableScore() : null);
        report.add("faults", prose(audit.faults(), locale));
        report.add("warnings", prose(audit.warnings(), locale));
        report.add("tests", array(audit.tests(), test -> {
            JsonObject json = new JsonObject();
            json.addProperty("test", test.name());
            json.addProperty("input", test.input().text());
            OptionalLong count = audit.knowsSizes() ? Count.in(test.answerText()) : OptionalLong.empty();
            json.add(
                    "answer",
                    count.isPresent() ? new JsonPrimitive(count.getAsLong()) : new JsonPrimitive(test.answerText()));
            json.addProperty("purpose", test.purpose());
            return json;
        }));
        report.add("mistakes", array(audit.matrix(), row -> {
            JsonObject json = new JsonObject();
            json.addProperty("mistake", row.mistake().name());
            json.addProperty("description", row.mistake().description().in(locale));
            json.add(
                    "marks",
                    strings(row.marks().stream()
                            .map(mark -> mark.name().toLowerCase(Locale.ROOT))
                            .toList()));
            json.addProperty(
                    "catching_input", row.remedy().map(ProblemInput::text).orElse(null));
            return json;
        }));
        report.add("examples", array(audit.examples(), example -> {
            JsonObject json = submission(
                    new Assessment(
                            example.judgement(),
                            Optional.empty(),
                            audit.conditions().orElseThrow().confined(),
                            Score.of(example.judgement(), List.of()).map(Score::percent),
                            Messages.NONE,
                            List.of()),
                    locale);
            json.addProperty("as_named", example.asNamed());
            json.addProperty("time_share", example.timeShare());
            addScore(json, Score.of(example.judgement(), audit.problem().parts().subtasks()), locale);
            return json;
        }));
        report.add("probes", prose(audit.probes(), locale));
        report.addProperty(
                "suggested_time_limit_ms",
                audit.timeAdvice()
                        .flatMap(TimeAdvice::limit)
                        .map(Duration::toMillis)
                        .orElse(null));
        report.add("mutants", orNull(audit.mutation(), found -> MutantRows.json(found, locale)));
        return text(report);
    }

    private static JsonObject head(String kind, Check check, Locale locale) {
        JsonObject report = head(
                kind,
                check.exam().title().toString(),
                check.exam().problem(),
                check.conditions().limits());
        report.addProperty("confined", check.conditions().confined());
        report.addProperty("title", check.exam().problem().title().toString());
        report.addProperty("fail_fast", check.conditions().failFast());
        report.add("warnings", prose(check.exam().warnings(), locale));
        return report;
    }

    private static JsonObject head(String kind, String suite, ProblemDefinition problem, Limits limits) {
        JsonObject report = new JsonObject();
        report.addProperty("format_version", FORMAT_VERSION);
        report.addProperty("report", kind);
        report.addProperty("queens_version", BuiltIn.version());
        report.addProperty("suite", suite);
        report.addProperty("problem", problem.id().orElse(null));
        report.addProperty("time_limit_ms", limits.time().toMillis());
        report.addProperty("memory_limit_mib", limits.memoryMib());
        return report;
    }

    private static JsonObject submission(Assessment assessment, Locale locale) {
        Judgement judgement = assessment.judgement();
        JsonObject json = new JsonObject();
        json.addProperty("submission", judgement.submission());
        json.addProperty(
                "language", judgement.build().language().map(Language::id).orElse(null));
        json.addProperty("verdict", judgement.verdict().name());
        json.addProperty("passed", judgement.passed());
        json.addProperty("total", judgement.total());
        json.addProperty("message", assessment.summary().in(locale));
        json.add("explanation", orNull(assessment.explanation(), explanation -> {
            JsonObject why = new JsonObject();
            why.addProperty("label", explanation.kind().toString());
            why.addProperty("text", explanation.full().in(locale));
            why.add("mistakes", strings(explanation.mistakes()));
            return why;
        }));
        json.add("notes", prose(judgement.build().notes(), locale));
        json.addProperty("compiler", judgement.build().compiler());
        json.addProperty(
                "compiler_output", Excerpt.withNoteIn(locale, judgement.build().log()));
        json.add("tests", array(judgement.results(), result -> result(result, assessment, locale)));
        return json;
    }

    private static JsonObject scored(Assessment assessment, Check check, Locale locale) {
        JsonObject json = submission(assessment, locale);
        addScore(json, check.exam().score(assessment.judgement()), locale);
        json.addProperty("score", assessment.score().orElse(null));
        json.add("findings", array(Findings.shown(assessment.findings()), finding -> {
            JsonObject found = new JsonObject();
            found.addProperty("file", finding.file());
            found.addProperty("line", finding.line());
            found.addProperty("label", finding.kind().toString());
            found.addProperty("text", finding.text().in(locale));
            found.addProperty("test", finding.test().isEmpty() ? null : finding.test());
            return found;
        }));
        json.addProperty(
                "forgiven",
                Messages.isNone(assessment.forgiven())
                        ? null
                        : assessment.forgiven().in(locale));
        return json;
    }

    private static void addScore(JsonObject json, Optional<Score> score, Locale locale) {
        json.addProperty("score", score.map(Score::percent).orElse(null));
        json.addProperty("points", score.map(Score::points).orElse(null));
        json.addProperty("max_points", score.map(Score::total).orElse(null));
        json.add("subtasks", orNull(score, earned -> array(earned.subtasks(), subtask -> subtask(subtask, locale))));
    }

    private static JsonObject subtask(SubtaskScore subtask, Locale locale) {
        JsonObject json = new JsonObject();
        json.addProperty("subtask", subtask.name());
        json.addProperty("points", subtask.points());
        json.addProperty("max_points", subtask.total());
        json.addProperty("passed", subtask.passed());
        json.addProperty("total", subtask.tests());
        json.addProperty("message", subtask.why().in(locale));
        return json;
    }

    private static JsonObject result(TestResult result, Assessment assessment, Locale locale) {
        JsonObject json = new JsonObject();
        json.addProperty("test", result.test());
        json.addProperty("verdict", result.verdict().name());
        json.addProperty("credit", Score.creditOf(result).orElse(null));
        json.addProperty("cpu_ms", result.cpu().toMillis());
        json.addProperty("wall_ms", result.wall().toMillis());
        json.addProperty(
                "memory_kib", result.memoryKib().stream().boxed().findAny().orElse(null));
        json.addProperty("expected", result.expected().start());
        json.addProperty("actual", result.actual().start());
        json.addProperty("stderr", Excerpt.withNoteIn(locale, result.errors()));
        json.addProperty("message", assessment.summary(result).in(locale));
        return json;
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> convert) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(convert.apply(item)));
        return array;
    }

    private static JsonArray prose(List<Message> items, Locale locale) {
        return array(items, item -> new JsonPrimitive(item.in(locale)));
    }

    private static JsonArray strings(List<String> items) {
        return array(items, JsonPrimitive::new);
    }

    private static <T> JsonElement orNull(Optional<T> item, Function<T, JsonElement> convert) {
        return item.map(convert).orElse(JsonNull.INSTANCE);
    }

    private static String text(JsonObject report) {
        return new GsonBuilder()
                        .serializeNulls()
                        .disableHtmlEscaping()
                        .setPrettyPrinting()
                        .create()
                        .toJson(report) + "\n";
    }
}
