package queens.workbench.check;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.workbench.explain.Explanation;

/**
 * A judgement and what can be said about it.
 *
 * @param confined whether the program ran in the sandbox
 */
public record Assessment(Judgement judgement, Optional<Explanation> explanation, boolean confined) {
    /** One line on the whole submission: why it failed, and what was chosen on its behalf. */
    public String message() {
        return judgement.results().stream()
                .filter(result -> result.verdict() == judgement.verdict())
                .findFirst()
                .map(this::message)
                .orElseGet(() -> withNotes(Stream.of(judgement.build().message())));
    }

    /** The same for one test. */
    public String message(TestResult result) {
        return withNotes(Stream.concat(
                Stream.of(result.reason()),
                explanation.stream()
                        .filter(any -> result.verdict() != Verdict.AC)
                        .map(Explanation::text)));
    }

    /** What to group this submission under: its explanation's label, else its verdict's meaning. */
    public String label() {
        if (judgement.verdict() == Verdict.CE && judgement.build().language().isEmpty()) {
            return "no program that can be read";
        }
        return explanation
                .map(Explanation::label)
                .orElse(judgement.verdict().meaning() + (judgement.verdict() == Verdict.WA ? ", cause unknown" : ""));
    }

    private String withNotes(Stream<String> parts) {
        return Stream.of(parts, judgement.build().notes().stream(), Stream.of(confined ? "" : "not confined"))
                .flatMap(part -> part)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
    }
}
