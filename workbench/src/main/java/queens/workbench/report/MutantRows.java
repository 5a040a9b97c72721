package queens.workbench.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.verify.Inspection;
import queens.workbench.verify.mutants.MutantResults;

/** An audit's mutants, for the JSON and CSV reports. */
final class MutantRows {
    private MutantRows() {}

    static JsonFields json(MutantResults found) {
        return new JsonFields()
                .put("program", found.program())
                .put("possible", found.possible())
                .put("generated_inputs", found.inputs())
                .putEach("tried", found.outcomes(), MutantRows::tried);
    }

    private static JsonFields tried(MutantResults.Outcome outcome) {
        Optional<MutantResults.Witness> witness = outcome.witness();
        Optional<TestResult> onTests = outcome.onTests().firstFailure();
        Optional<TestResult> failure =
                witness.map(MutantResults.Witness::result).or(() -> onTests);
        Verdict verdict =
                failure.map(TestResult::verdict).orElse(outcome.onTests().verdict());
        Optional<String> arguments = witness.map(MutantResults.Witness::arguments);
        return new JsonFields()
                .put("mutant", outcome.mutant().name())
                .put("file", outcome.mutant().file())
                .put("line", outcome.mutant().line())
                .put("kind", outcome.mutant().kind().id())
                .put("before", outcome.before())
                .put("after", outcome.after())
                .put("fate", outcome.fate().name().toLowerCase(Locale.ROOT))
                .put("failed_test", onTests.map(TestResult::test))
                .put("catching_input", witness.map(MutantResults.Witness::input))
                .put("generator_arguments", arguments.filter(words -> !words.isEmpty()))
                .put("verdict", verdict.name())
                .put("message", failure.map(TestResult::why).orElse(Messages.NONE));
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
