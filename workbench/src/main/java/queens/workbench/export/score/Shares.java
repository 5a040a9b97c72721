package queens.workbench.export.score;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Divides points into whole numbers. */
public final class Shares {
    private Shares() {}

    /** The later tests, which are the larger ones, get the remainder. */
    public static List<Integer> equal(int total, int count) {
        return whole(total, Collections.nCopies(count, BigDecimal.ONE));
    }

    /** In proportion to the weights. The remainder goes to those that lost most by rounding down, the later ones first. */
    public static List<Integer> whole(int total, List<BigDecimal> weights) {
        BigDecimal all = weights.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        if (all.signum() == 0) {
            return Collections.nCopies(weights.size(), 0);
        }
        List<BigDecimal[]> divided = weights.stream()
                .map(weight -> weight.multiply(BigDecimal.valueOf(total)).divideAndRemainder(all))
                .toList();
        int[] shares = divided.stream().mapToInt(parts -> parts[0].intValue()).toArray();
        int left = total - IntStream.of(shares).sum();
        IntStream.range(0, shares.length)
                .boxed()
                .sorted(Comparator.comparing(i -> divided.get(i)[1]))
                .skip(shares.length - left)
                .forEach(i -> shares[i]++);
        return IntStream.of(shares).boxed().toList();
    }

    public static boolean isWhole(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0;
    }

    /** The number as YAML should have it: with no decimal point if it is whole. */
    public static Number plain(BigDecimal number) {
        return isWhole(number) ? (Number) number.longValue() : (Number) number.doubleValue();
    }
}
