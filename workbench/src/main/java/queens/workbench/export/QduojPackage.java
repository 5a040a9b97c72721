package queens.workbench.export;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import queens.suite.Content;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.export.program.OneFileCheckers;
import queens.workbench.export.score.Scoring;
import queens.workbench.export.score.Shares;

/** A QDUOJ problem zip. Its importer wants every key present, and tests numbered from 1 with no padding. */
final class QduojPackage {
    static final Map<String, String> LANGUAGES = Map.of("c", "C", "cpp", "C++", "java", "Java", "python", "Python3");

    private QduojPackage() {}

    static Content write(Parcel parcel, Consumer<Message> warn) throws IOException {
        parcel.requireLimits(60, 10_240);
        Optional<OneFileCheckers.Source> checker = OneFileCheckers.qduoj(parcel.checker(), warn);
        parcel.leaveOutValidators(warn);
        Optional<Scoring> scoring = parcel.scoring(warn);
        List<Integer> scores = scoring.isPresent() ? scores(parcel, scoring.get(), warn) : parcel.scores(warn);
        List<String> fields = parcel.statement.htmlFields(warn);
        List<Object> scored = IntStream.rangeClosed(1, parcel.size())
                .<Object>mapToObj(number -> ZipContent.map(
                        "score", scores.get(number - 1), "input_name", number + ".in", "output_name", number + ".out"))
                .toList();
        Map<String, Object> problem = ZipContent.map(
                "display_id",
                parcel.id.isEmpty() ? parcel.stem() : parcel.id,
                "title",
                parcel.statement.title(),
                "description",
                html(fields.get(0)),
                "input_description",
                html(fields.get(1)),
                "output_description",
                html(fields.get(2)),
                "hint",
                html(""),
                "time_limit",
                parcel.limits.time().toMillis(),
                "memory_limit",
                parcel.limits.memoryMib(),
                "samples",
                parcel.samples.stream()
                        .map(test -> ZipContent.map("input", test.input(), "output", test.answer()))
                        .toList(),
                "test_case_score",
                scored,
                "rule_type",
                "OI",
                "template",
                Map.of(),
                "spj",
                checker.map(source -> ZipContent.map("language", source.language(), "code", source.code()))
                        .orElse(null),
                "source",
                parcel.mark,
                "answers",
                parcel.examples.solutions(LANGUAGES).stream()
                        .map(solution -> ZipContent.map("language", solution.getKey(), "code", solution.getValue()))
                        .toList(),
                "tags",
                parcel.tags());
        ZipContent archive = new ZipContent()
                .add(
                        "1/problem.json",
                        new GsonBuilder()
                                        .serializeNulls()
                                        .disableHtmlEscaping()
                                        .setPrettyPrinting()
                                        .create()
                                        .toJson(problem)
                                + "\n");
        for (int i = 0; i < parcel.size(); i++) {
            archive.addTest("1/testcase/" + (i + 1), ".out", parcel.tests.get(i));
        }
        return archive;
    }

    /** QDUOJ scores each test by itself, with a whole number of at least 1. */
    private static List<Integer> scores(Parcel parcel, Scoring scoring, Consumer<Message> warn) {
        Map<String, BigDecimal> worth = new HashMap<>();
        for (Subtask subtask : scoring.subtasks()) {
            if (!subtask.requires().isEmpty()
                    || (subtask.rule() != Subtask.Rule.SUM && subtask.tests().size() > 1)) {
                warn.accept(Message.of("export.each-test", Excerpt.name(subtask.name())));
            }
            Scoring.shares(subtask).forEach((test, share) -> worth.merge(test, share, BigDecimal::add));
        }
        List<BigDecimal> exact = parcel.tests.stream()
                .map(test -> worth.getOrDefault(test.name(), BigDecimal.ZERO))
                .toList();
        if (exact.stream().allMatch(score -> score.signum() > 0 && Shares.isWhole(score))) {
            return exact.stream().map(BigDecimal::intValue).toList();
        }
        warn.accept(Message.of("export.at-least-one"));
        int total = Math.max(
                Math.max(Parcel.FULL_SCORE, parcel.size()), scoring.total().intValue());
        List<Integer> scores = new ArrayList<>(Shares.whole(total, exact));
        while (scores.contains(0)) {
            int largest = scores.lastIndexOf(Collections.max(scores));
            scores.set(largest, scores.get(largest) - 1);
            scores.set(scores.indexOf(0), 1);
        }
        return scores;
    }

    private static Map<String, Object> html(String value) {
        return ZipContent.map("format", "html", "value", value);
    }
}
