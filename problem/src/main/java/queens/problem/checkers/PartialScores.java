package queens.problem.checkers;

import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.parts.CheckerSpec;
import queens.support.MessageException;

/** What a judge makes of the partial scores that a checker gives. */
final class PartialScores {
    private PartialScores() {}

    static Comparison asTheJudgeCounts(Comparison checker, CheckerOptions options) throws MessageException {
        double points = options.flag(CheckerSpec.ENDS_BATCH, false)
                ? 0
                : options.number(CheckerSpec.WHOLE_POINTS).orElse(-1);
        if (points < 0) {
            return checker;
        }
        return (input, answer, output) -> {
            Comparison.Outcome said = checker.compare(input, answer, output);
            // In binary, 0.29 of 100 is a little less than 29.
            double credit = points == 0 ? 0 : Math.floor(said.credit() * points + 1e-9) / points;
            return said.verdict() == Verdict.WA ? said.withCredit(credit) : said;
        };
    }
}
