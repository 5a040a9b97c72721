package queens.workbench.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.text.Excerpt;
import queens.workbench.verify.Inspection;
import queens.workbench.verify.mutants.MutantResults;

/** An audit's mutants, for the JSON and CSV reports. */
final class MutantRows {
    private MutantRows() {}

    static JsonElement json(MutantResults found, Locale locale) {
        JsonObject json = new JsonObject();
        json.addProperty("program", found.program());
        json.addProperty("possible", found.possible());
        json.addProperty("generated_inputs", found.inputs());
        JsonArray tried = new JsonArray();
        found.outcomes().forEach(outcome -> tried.add(json(outcome, locale)));
        json.add("tried", tried);
        return json;
    }

    private static JsonObject json(MutantResults.Outcome outcome, Locale locale) {
        JsonObject json = new JsonObject();
        json.addProperty("mutant", outcome.mutant().name());
        json.addProperty("file", outcome.mutant().file());
        json.addProperty("line", outcome.mutant().line());
        json.addProperty("kind", outcome.mutant().kind().id());
        json.addProperty("before", outcome.before());
        json.addProperty("after", outcome.after());
        json.addProperty("fate", outcome.fate().name().toLowerCase(Locale.ROOT));
        Optional<TestResult> onTests = outcome.onTests().firstFailure();
        Optional<TestResult> failure =
                outcome.witness().map(MutantResults.Witness::result).or(() -> onTests);
        json.addProperty("failed_test", onTests.map(TestResult::test).orElse(null));
        json.addProperty(
                "catching_input",
                outcome.witness().map(MutantResults.Witness::input).orElse(null));
        json.addProperty(
                "generator_arguments",
                outcome.witness()
                        .map(MutantResults.Witness::arguments)
                        .filter(words -> !words.isEmpty())
                        .orElse(null));
        json.addProperty(
                "verdict",
                failure.map(TestResult::verdict)
                        .orElse(outcome.onTests().verdict())
                        .name());
        json.addProperty(
                "message", failure.map(result -> result.why().in(locale)).orElse(""));
        return json;
    }

    /** A row for each mutant that is known to be wrong, in the columns of a mistake. */
    static List<List<String>> csv(MutantResults found, List<Inspection.Test> tests, Locale locale) {
        List<List<String>> rows = new ArrayList<>();
        for (MutantResults.Outcome outcome : found.outcomes()) {
            boolean caught = outcome.fate() == MutantResults.Fate.CAUGHT;
            if (caught || outcome.fate() == MutantResults.Fate.SURVIVED) {
                Map<String, String> marks = new HashMap<>();
                outcome.onTests()
                        .results()
                        .forEach(result -> marks.put(result.test(), result.verdict() == Verdict.AC ? "0" : "1"));
                List<String> row = new ArrayList<>(List.of(
                        Excerpt.name(outcome.mutant().name()),
                        Message.of("mutants.edit", outcome.after(), outcome.before())
                                .in(locale),
                        caught ? "1" : "0"));
                tests.forEach(test -> row.add(marks.getOrDefault(test.name(), "")));
                rows.add(row);
            }
        }
        return rows;
    }
}
