package queens.problem.checkers;

import queens.checker.compare.Comparison;
import queens.checker.compare.Difference;
import queens.checker.compare.LineCursor;
import queens.checker.compare.TokenComparison;
import queens.checker.compare.TokenComparison.Spacing;
import queens.checker.compare.TokenRule;
import queens.checker.compare.UnorderedComparison;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/** The checkers that come with testlib. It takes whole numbers only in their shortest form, so those compare as words do. */
final class StockCheckers {
    /** testlib adds this to a tolerance, so that rounding does not decide. */
    private static final double SLACK = 1e-15;

    private StockCheckers() {}

    /** The name may be as Polygon gives it, such as {@code std::ncmp.cpp}. */
    static Comparison of(String name) throws MessageException {
        return switch (name.replace("std::", "").replace(".cpp", "")) {
            case "wcmp", "ncmp", "icmp", "hcmp", "caseicmp", "casencmp", "casewcmp" -> Comparison.TOKENS;
            case "yesno", "nyesno" -> new TokenComparison(TokenRule.ANY_CASE, Spacing.ANY);
            case "uncmp" -> UnorderedComparison.BY_TOKEN;
            case "lcmp" -> new TokenComparison(TokenRule.EXACT, Spacing.LINE_NUMBERS);
            case "fcmp" -> StockCheckers::sameLines;
            case "acmp", "rcmp" -> within(1.5e-6, -1);
            case "rncmp" -> within(1.5e-5, -1);
            case "rcmp4" -> within(1e-4, 1e-4 + SLACK);
            case "dcmp", "rcmp6" -> within(1e-6, 1e-6 + SLACK);
            case "rcmp9" -> within(1e-9, 1e-9 + SLACK);
            default -> throw new RequestException(Message.of("checkers.unknown-stock", Excerpt.name(name)));
        };
    }

    private static Comparison within(double absolute, double relative) {
        return new TokenComparison(TokenRule.EXACT.withTolerance(absolute + SLACK, relative), Spacing.ANY);
    }

    /** After the answer's last line, only white space may follow. */
    private static Comparison.Outcome sameLines(byte[] input, byte[] answer, byte[] output) {
        LineCursor expected = new LineCursor(answer, false);
        LineCursor printed = new LineCursor(output, false);
        while (true) {
            expected.next();
            boolean hasPrinted = printed.next();
            if (expected.isPastText() && !hasPrinted) {
                return Comparison.Outcome.ACCEPTED;
            }
            if (!expected.sameBytes(expected.isPastText() ? printed.trimEnd() : printed)) {
                return Difference.ofLines(expected, printed);
            }
        }
    }
}
