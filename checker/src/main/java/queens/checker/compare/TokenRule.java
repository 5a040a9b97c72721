package queens.checker.compare;

/** Says whether a printed token may stand for an expected one. It is asked only if their bytes differ. */
@FunctionalInterface
public interface TokenRule {
    TokenRule EXACT = (expected, printed) -> false;
    TokenRule ANY_CASE = TokenCursor::sameIgnoringCase;

    boolean allows(TokenCursor expected, TokenCursor printed);

    /**
     * Where a number is expected, it may have either error; a negative one allows nothing. Other tokens are left to this rule.
     */
    default TokenRule withTolerance(double absolute, double relative) {
        return withNumbers((expected, printed) -> {
            double error = Math.abs(expected - printed);
            return error <= absolute || (relative >= 0 && error <= relative * Math.abs(expected));
        });
    }

    /** Where a number is expected, only a number that is close enough will do. */
    default TokenRule withNumbers(Closeness closeness) {
        return (expected, printed) -> {
            double number = expected.value();
            if (Double.isNaN(number)) {
                return allows(expected, printed);
            }
            double other = printed.value();
            return !Double.isNaN(other) && closeness.holds(number, other);
        };
    }

    /** A test of two finite numbers. */
    @FunctionalInterface
    interface Closeness {
        boolean holds(double expected, double printed);
    }
}
