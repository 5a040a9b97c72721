package queens.checker.compare;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queens.support.Message;

/**
 * The one small way in which an output is wrong throughout.
 *
 * @param advice what to print instead, by the first example
 * @param option names the option that would accept the output, if one would. It is not for a student's page
 */
public record Slip(Kind kind, Message advice, Optional<Message> option) {
    private static final int LONGEST_NUMBER = 60;
    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?");
    private static final int FINEST_TOLERANCE = 9;

    public enum Kind {
        LETTER_CASE,
        DECIMALS
    }

    /** For two cursors at the first tokens that the comparison refuses. */
    static Optional<Slip> of(TokenComparison comparison, TokenCursor expected, TokenCursor printed) {
        boolean inCase = expected.sameIgnoringCase(printed);
        TokenRule slip = inCase ? TokenRule.ANY_CASE : Slip::differInDecimals;
        TokenRule forgiving = (wanted, got) -> comparison.rule().allows(wanted, got) || slip.allows(wanted, got);
        if (!slip.allows(expected, printed)
                || !new TokenComparison(forgiving, comparison.spacing()).accepts(expected.bytes, printed.bytes)) {
            return Optional.empty();
        }
        Predicate<TokenRule> accepts =
                rule -> new TokenComparison(rule, TokenComparison.Spacing.ANY).accepts(expected.bytes, printed.bytes);
        String wanted = Tokens.excerpt(expected.bytes, expected.start, expected.end);
        String got = Tokens.excerpt(printed.bytes, printed.start, printed.end);
        if (inCase) {
            return Optional.of(new Slip(
                    Kind.LETTER_CASE,
                    wanted.equals(got) ? Message.of("mismatch.case-far") : Message.of("mismatch.case", wanted, got),
                    Optional.of(Message.of("mismatch.option", "--compare any-case"))
                            .filter(option -> accepts.test(TokenRule.ANY_CASE))));
        }
        return Optional.of(new Slip(
                Kind.DECIMALS,
                Message.of("mismatch.decimals", wanted, got, new BigDecimal(wanted).scale()),
                IntStream.iterate(FINEST_TOLERANCE, digits -> digits > 0, digits -> digits - 1)
                        .mapToObj(digits -> "1e-" + digits)
                        .filter(error -> accepts.test(
                                TokenRule.EXACT.withTolerance(Double.parseDouble(error), Double.parseDouble(error))))
                        .findFirst()
                        .map(error -> Message.of("mismatch.option", "--tolerance " + error))));
    }

    /** One is the other rounded. A whole number for a fraction is not, since that is what a division of integers gives. */
    private static boolean differInDecimals(TokenCursor expected, TokenCursor printed) {
        if (!isNumber(expected) || !isNumber(printed)) {
            return false;
        }
        BigDecimal wanted = new BigDecimal(expected.raw());
        BigDecimal got = new BigDecimal(printed.raw());
        int fewer = Math.min(wanted.scale(), got.scale());
        BigDecimal allowed = fewer == 0 ? BigDecimal.ZERO : BigDecimal.valueOf(5, fewer + 1);
        return wanted.scale() != got.scale() && wanted.subtract(got).abs().compareTo(allowed) <= 0;
    }

    private static boolean isNumber(TokenCursor token) {
        return token.length() <= LONGEST_NUMBER && NUMBER.matcher(token.raw()).matches();
    }
}
