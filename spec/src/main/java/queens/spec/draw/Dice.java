package queens.spec.draw;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import queens.spec.model.Num;
import queens.spec.model.Range;

/** Seeded choices of numbers of any size. {@link Random} is the one generator whose sequence the Java specification fixes. */
final class Dice {
    /** Up to this size, a size is itself the limit. */
    static final int COUNTED = 10;

    private static final int FRACTION_BITS = 30;

    private final Random random;

    Dice(long seed) {
        // Neighbouring seeds would otherwise begin with nearly the same number.
        long mixed = (seed + 1) * 0x9E3779B97F4A7C15L;
        random = new Random(mixed ^ mixed >>> 29);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int times) {
        return below(times) == 0;
    }

    double fraction() {
        return random.nextDouble();
    }

    <T> T among(List<T> items) {
        return items.get(below(items.size()));
    }

    <T> void shuffle(List<T> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, below(i + 1));
        }
    }

    Num in(Range range) {
        Num span = range.span();
        if (span.isSmall()) {
            return range.low().plus((random.nextLong() >>> 1) % (span.toLong() + 1));
        }
        BigInteger count = span.numerator().add(BigInteger.ONE);
        return range.low().plus(Num.of(new BigInteger(count.bitLength() + Integer.SIZE, random).mod(count)));
    }

    /** Each length of number is as likely as any other, counted from the value nearest to zero. */
    Num ofAnyLength(Range range) {
        return in(
                near(range, Num.TWO.power(Num.of(below(range.span().numerator().bitLength() + 1)))));
    }

    /** The part of a range that is within a distance of its value nearest to zero. */
    static Range near(Range range, Num distance) {
        Num middle = range.clamp(Num.ZERO);
        return range.atLeast(middle.minus(distance)).atMost(middle.plus(distance));
    }

    /** The value that lies this far along a range. */
    static Num along(Range range, double fraction) {
        Num count = range.span().plus(1);
        return range.clamp(range.low()
                .plus(
                        count.isSmall()
                                ? Num.of((long) (fraction * count.toLong()))
                                : count.times(Num.of((long) (fraction * (1L << FRACTION_BITS))))
                                        .floorOver(1L << FRACTION_BITS)));
    }

    /** The limit that a recipe's size sets on something that can be as large as this. */
    static Num limit(int size, Num most) {
        if (size <= COUNTED || size >= Recipe.FULL || most.toLong() <= COUNTED) {
            return size <= COUNTED ? Num.of(size) : most;
        }
        double start = Num.log2(BigInteger.valueOf(COUNTED));
        double bits =
                start + (Num.log2(most.ceiling().numerator()) - start) * (size - COUNTED) / (Recipe.FULL - COUNTED);
        long leading = (long) StrictMath.pow(2, bits % 1 + FRACTION_BITS);
        return Num.of(BigInteger.valueOf(leading).shiftLeft((int) bits - FRACTION_BITS));
    }
}
