package queens.workbench.explain;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.compare.NearMiss;
import queens.checker.compare.TokenCursor;
import queens.support.Message;

/** Recognises numbers that did not fit their type. */
final class Overflow {
    private static final Pattern INTEGER = Pattern.compile("-?\\d{1,40}");
    private static final BigInteger LARGE = BigInteger.TEN.pow(8);

    /** A number with fewer bits, such as -1 for "impossible", is more likely meant than left over from an overflow. */
    private static final int BITS_OF_GARBAGE = 10;

    /** A remainder that is short by one of these comes from a subtraction. */
    private static final Set<BigInteger> USUAL_MODULI = Stream.of(998_244_353L, 1_000_000_007L, 1_000_000_009L)
            .map(BigInteger::valueOf)
            .collect(Collectors.toUnmodifiableSet());

    private Overflow() {}

    /** Empty unless the output differs from the answer in large whole numbers only. */
    static Optional<NearMiss> in(byte[] answer, byte[] output, boolean severalAnswers) {
        TokenCursor expected = new TokenCursor(answer);
        TokenCursor actual = new TokenCursor(output);
        Set<NearMiss> found = EnumSet.noneOf(NearMiss.class);
        while (expected.next()) {
            actual.next();
            if (!expected.sameBytes(actual)) {
                Optional<NearMiss> miss = integer(expected)
                        .flatMap(right -> integer(actual).flatMap(printed -> of(right, printed, severalAnswers)));
                if (miss.isEmpty()) {
                    return miss;
                }
                found.add(miss.get());
            }
        }
        if (actual.next() || found.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                found.equals(Set.of(NearMiss.WRAPPED))
                        ? NearMiss.WRAPPED
                        : found.contains(NearMiss.NEGATIVE) ? NearMiss.NEGATIVE : NearMiss.LARGE_ONLY);
    }

    private static Optional<BigInteger> integer(TokenCursor token) {
        return token.length() <= 41 && INTEGER.matcher(token.raw()).matches()
                ? Optional.of(new BigInteger(token.raw()))
                : Optional.empty();
    }

    private static Optional<NearMiss> of(BigInteger right, BigInteger printed, boolean severalAnswers) {
        boolean garbage = printed.bitLength() >= BITS_OF_GARBAGE;
        boolean fits32Bits = printed.bitLength() <= (printed.signum() < 0 ? 31 : 32);
        if (right.bitLength() > 31
                && fits32Bits
                && !right.equals(printed)
                && right.intValue() == printed.intValue()
                && (garbage || !severalAnswers)) {
            return Optional.of(NearMiss.WRAPPED);
        }
        // Where several answers are right, a negative number may be one of them.
        if (severalAnswers || right.compareTo(LARGE) < 0) {
            return Optional.empty();
        }
        boolean otherCause =
                !garbage || printed.negate().equals(right) || USUAL_MODULI.contains(right.subtract(printed));
        return Optional.of(printed.signum() < 0 && !otherCause ? NearMiss.NEGATIVE : NearMiss.LARGE_ONLY);
    }

    static Optional<Explanation> explain(Evidence evidence) {
        if (evidence.allWrongAre(NearMiss.WRAPPED)) {
            return Explanation.of(
                    Message.of("explain.overflow.kind"),
                    Message.of("explain.overflow-wrapped"),
                    Message.of("explain.overflow.discreet"));
        }
        boolean likely = evidence.allWrongAre(NearMiss.WRAPPED, NearMiss.NEGATIVE, NearMiss.LARGE_ONLY)
                && evidence.failed().stream()
                        .anyMatch(result -> result.nearMiss().equals(Optional.of(NearMiss.NEGATIVE)))
                && evidence.results().stream()
                        .noneMatch(result -> result.expected().start().matches("(.* )?-\\d{2}.*"))
                // Python's integers have no limit.
                && !evidence.build().languageId().startsWith("py");
        return likely
                ? Explanation.of(
                        Message.of("explain.overflow.kind"),
                        Message.of("explain.overflow-negative"),
                        Message.of("explain.overflow.discreet"))
                : Optional.empty();
    }
}
