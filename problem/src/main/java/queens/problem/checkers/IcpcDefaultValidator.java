package queens.problem.checkers;

import java.util.Iterator;
import java.util.List;
import queens.checker.compare.Comparison;
import queens.checker.compare.Decimals;
import queens.checker.compare.TokenComparison;
import queens.checker.compare.TokenComparison.Spacing;
import queens.checker.compare.TokenRule;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/** The default output validator of the ICPC's package format. */
final class IcpcDefaultValidator {
    private IcpcDefaultValidator() {}

    static Comparison of(List<String> flags) throws MessageException {
        TokenRule words = TokenRule.ANY_CASE;
        Spacing spacing = Spacing.ANY;
        double absolute = -1;
        double relative = -1;
        for (Iterator<String> rest = flags.iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            switch (flag) {
                case "case_sensitive" -> words = TokenRule.EXACT;
                case "space_change_sensitive" -> spacing = Spacing.EXACT;
                case "float_absolute_tolerance" -> absolute = tolerance(flag, rest);
                case "float_relative_tolerance" -> relative = tolerance(flag, rest);
                case "float_tolerance" -> {
                    absolute = tolerance(flag, rest);
                    relative = absolute;
                }
                default -> throw new RequestException(Message.of("checkers.unknown-flag", Excerpt.name(flag)));
            }
        }
        return new TokenComparison(
                absolute < 0 && relative < 0 ? words : words.withTolerance(absolute, relative), spacing);
    }

    private static double tolerance(String flag, Iterator<String> rest) throws MessageException {
        double error = rest.hasNext() ? Decimals.parse(rest.next()) : Double.NaN;
        if (Double.isNaN(error) || error < 0) {
            throw new RequestException(Message.of("checkers.bad-tolerance", flag));
        }
        return error;
    }
}
