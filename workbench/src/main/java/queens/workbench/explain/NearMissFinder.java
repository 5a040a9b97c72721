package queens.workbench.explain;

import java.io.IOException;
import java.util.Optional;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.NearMiss;
import queens.problem.ProblemDefinition;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;

/** A problem's comparison that also notes, for {@link Explainer}, how a rejected output is related to the answer. */
public final class NearMissFinder implements Comparison {
    private final Comparison comparison;
    private final boolean severalAnswers;

    private NearMissFinder(Comparison comparison, boolean severalAnswers) {
        this.comparison = comparison;
        this.severalAnswers = severalAnswers;
    }

    /** It gives the same verdicts, credits and words as the problem's own. */
    public static Comparison of(ProblemDefinition problem) throws IOException {
        return new NearMissFinder(problem.comparison(), !comparesTokens(problem));
    }

    public static boolean comparesTokens(ProblemDefinition problem) {
        ProblemParts parts = problem.parts();
        return parts.interaction().isEmpty()
                && parts.allCheckers()
                        .allMatch(spec -> spec instanceof CheckerSpec.Tokens
                                || CheckerSpec.comparesLines(spec)
                                || spec instanceof CheckerSpec.IcpcDefault);
    }

    @Override
    public Comparison forTest(String name) {
        return new NearMissFinder(comparison.forTest(name), severalAnswers);
    }

    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) throws IOException {
        Outcome outcome = comparison.compare(input, answer, output);
        if (outcome.verdict() != Verdict.WA) {
            return outcome;
        }
        // Only the comparison can say that a part is right, for it need not resemble the answer.
        for (ExtraOutput.Cut cut : ExtraOutput.cuts(answer, output)) {
            if (comparison.compare(input, answer, cut.applyTo(output)).verdict() == Verdict.AC) {
                return marked(outcome, cut.removes());
            }
        }
        return Overflow.in(answer, output, severalAnswers)
                .map(miss -> marked(outcome, miss))
                .orElse(outcome);
    }

    private static Outcome marked(Outcome outcome, NearMiss miss) {
        return new Outcome(outcome.verdict(), outcome.why(), outcome.credit(), Optional.of(miss), outcome.mismatch());
    }
}
