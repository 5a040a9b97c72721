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
            double allowed = Math.max(absolute, relative < 0 ? -1 : relative * Math.abs(expected));
            // In binary, 0.500001 is a little more than 1e-6 from 0.5, and 0.499999 a little less. Both edges are
            // inside.
            double rounding = Math.min(2 * Math.ulp(Math.max(Math.abs(expected), Math.abs(printed))), allowed / 1000);
            return Math.abs(expected - printed) <= allowed + rounding;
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
