package queens.spec.model;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An exact number of any size, whole or a fraction. One that fits in 62 bits costs no more than a long. */
public final class Num implements Comparable<Num> {
    public static final Num ZERO = new Num(0);
    public static final Num ONE = new Num(1);
    public static final Num TWO = new Num(2);

    /** Reading a longer number takes quadratic time. */
    public static final int MAX_DIGITS = 100_001;

    /** No power may be longer. */
    public static final int MAX_BITS = MAX_DIGITS * 10 / 3;

    private static final long SMALL = 1L << 62;

    private final long small;

    /** Null for a small whole number. A fraction is in its lowest terms, with a positive bottom. */
    private final @Nullable BigInteger top;

    private final BigInteger bottom;

    private Num(long small) {
        this.small = small;
        this.top = null;
        this.bottom = BigInteger.ONE;
    }

    private Num(BigInteger top, BigInteger bottom) {
        this.small = 0;
        this.top = top;
        this.bottom = bottom;
    }

    public static Num of(long value) {
        return -SMALL < value && value < SMALL ? new Num(value) : new Num(BigInteger.valueOf(value), BigInteger.ONE);
    }

    public static Num of(BigInteger value) {
        return value.bitLength() < Long.SIZE ? of(value.longValue()) : new Num(value, BigInteger.ONE);
    }

    public static Num of(BigDecimal value) {
        return value.scale() <= 0
                ? of(value.toBigInteger())
                : of(value.unscaledValue(), BigInteger.TEN.pow(value.scale()));
    }

    private static Num of(BigInteger top, BigInteger bottom) {
        if (bottom.equals(BigInteger.ONE)) {
            return of(top);
        }
        if (bottom.signum() == 0) {
            throw new ArithmeticException("division by zero");
        }
        BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
        return bottom.equals(common) ? of(top.divide(common)) : new Num(top.divide(common), bottom.divide(common));
    }

    public boolean isSmall() {
        return top == null;
    }

    public boolean isWhole() {
        return top == null || bottom.equals(BigInteger.ONE);
    }

    /** Rounded down, and cut to 62 bits. */
    public long toLong() {
        if (top == null) {
            return small;
        }
        Num whole = floor();
        return whole.isSmall() ? whole.small : signum() * (SMALL - 1);
    }

    public BigInteger numerator() {
        return top == null ? BigInteger.valueOf(small) : top;
    }

    public BigInteger denominator() {
        return bottom;
    }

    public int signum() {
        return top == null ? Long.signum(small) : top.signum();
    }

    public Num plus(Num other) {
        return top == null && other.top == null
                ? of(small + other.small)
                : of(
                        numerator().multiply(other.bottom).add(other.numerator().multiply(bottom)),
                        bottom.multiply(other.bottom));
    }

    public Num plus(long other) {
        return plus(of(other));
    }

    public Num minus(Num other) {
        return top == null && other.top == null ? of(small - other.small) : plus(other.negate());
    }

    public Num negate() {
        return top == null ? new Num(-small) : new Num(top.negate(), bottom);
    }

    public Num abs() {
        return signum() < 0 ? negate() : this;
    }

    public Num times(Num other) {
        if (top == null
                && other.top == null
                && Long.numberOfLeadingZeros(Math.abs(small)) + Long.numberOfLeadingZeros(Math.abs(other.small))
                        > Long.SIZE) {
            return of(small * other.small);
        }
        return of(numerator().multiply(other.numerator()), bottom.multiply(other.bottom));
    }

    public Num over(Num other) {
        return top == null && other.top == null && small % other.small == 0
                ? of(small / other.small)
                : of(numerator().multiply(other.bottom), bottom.multiply(other.numerator()));
    }

    /** The quotient, rounded down. */
    public Num floorOver(long divisor) {
        return top == null
                ? of(Math.floorDiv(small, divisor))
                : over(of(divisor)).floor();
    }

    /** Throws an {@link ArithmeticException} if the exponent is not whole, or the result is past the limit. */
    public Num power(Num exponent) {
        long times = Math.abs(exponent.toLong());
        double bits = Math.max(log2(numerator().abs()), log2(bottom));
        if (!exponent.isWhole() || times > MAX_BITS || bits * times > MAX_BITS) {
            throw new ArithmeticException("too large a power");
        }
        Num result = of(numerator().pow((int) times), bottom.pow((int) times));
        return exponent.signum() < 0 ? ONE.over(result) : result;
    }

    /** The same on every machine; 0 for 0. */
    public static double log2(BigInteger value) {
        int dropped = Math.max(0, value.bitLength() - Long.SIZE);
        return dropped + StrictMath.log(Math.max(1, value.shiftRight(dropped).doubleValue())) / StrictMath.log(2);
    }

    public Num floor() {
        return isWhole()
                ? this
                : of(numerator().subtract(numerator().mod(bottom)).divide(bottom));
    }

    public Num ceiling() {
        return isWhole() ? this : floor().plus(ONE);
    }

    public Num min(Num other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public Num max(Num other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public boolean isBelow(Num other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(Num other) {
        return top == null && other.top == null
                ? Long.compare(small, other.small)
                : numerator().multiply(other.bottom).compareTo(other.numerator().multiply(bottom));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Num number
                && small == number.small
                && Objects.equals(top, number.top)
                && bottom.equals(number.bottom);
    }

    @Override
    public int hashCode() {
        return top == null ? Long.hashCode(small) : 31 * top.hashCode() + bottom.hashCode();
    }

    /** With exactly this many decimals. */
    public String toString(int decimals) {
        return new BigDecimal(numerator())
                .divide(new BigDecimal(bottom), decimals, RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    @Override
    public String toString() {
        return top == null
                ? Long.toString(small)
                : isWhole() ? top.toString() : toString(bottom.bitLength()).replaceFirst("0+$", "");
    }
}
