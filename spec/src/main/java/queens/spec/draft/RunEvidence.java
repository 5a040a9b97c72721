package queens.spec.draft;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/**
 * What held in every row or column of one name. A property is claimed only if random values would seldom have it, so
 * each has the evidence for it in bits.
 */
final class RunEvidence {
    /** Chance gives this much less than once in 250 times. */
    static final double ENOUGH_BITS = 8;

    static final double BITS_PER_NAT = 1 / Math.log(2);

    private boolean rises = true;
    private boolean falls = true;
    private boolean distinct = true;
    private boolean hasNoGaps = true;
    private final LongSummaryStatistics lowest = new LongSummaryStatistics();
    private long overIndex = Long.MIN_VALUE;
    private int longest;
    private double pairs;
    private double orderBits;
    private double permutationBits;

    void add(long[] run) {
        if (run.length == 0) {
            return;
        }
        long[] sorted = run.clone();
        Arrays.sort(sorted);
        int kinds = 1;
        for (int at = 0; at < run.length; at++) {
            overIndex = Math.max(overIndex, run[at] - (at + 1));
            rises &= run[at] == sorted[at];
            falls &= run[at] == sorted[run.length - 1 - at];
            if (at > 0 && sorted[at] != sorted[at - 1]) {
                orderBits += BITS_PER_NAT * Math.log(++kinds);
            }
            permutationBits += BITS_PER_NAT * Math.log(run.length / (at + 1.0));
        }
        distinct &= kinds == run.length;
        hasNoGaps &= sorted[run.length - 1] - sorted[0] == run.length - 1;
        lowest.accept(sorted[0]);
        longest = Math.max(longest, run.length);
        pairs += run.length * (run.length - 1.0) / 2;
    }

    /** Whether each is a permutation that starts at 0, or each at 1. */
    boolean isPermutation() {
        return distinct
                && hasNoGaps
                && permutationBits >= ENOUGH_BITS
                && lowest.getMin() == lowest.getMax()
                && (lowest.getMin() == 0 || lowest.getMin() == 1);
    }

    /** {@code range} is how many values there are to choose from. */
    boolean isDistinct(double range) {
        return distinct && BITS_PER_NAT * pairs / range >= ENOUGH_BITS;
    }

    Optional<String> order(double range) {
        if (orderBits < ENOUGH_BITS || rises == falls) {
            return Optional.empty();
        }
        return Optional.of(
                isDistinct(range)
                        ? (rises ? "increasing" : "decreasing")
                        : rises ? "non-decreasing" : "non-increasing");
    }

    /** The bound that a list of parents has: {@code < i} or {@code <= i}. */
    Optional<String> boundByIndex(long most) {
        return (overIndex == 0 || overIndex == -1) && permutationBits >= ENOUGH_BITS && most > longest / 2
                ? Optional.of(overIndex == 0 ? "<= i" : "< i")
                : Optional.empty();
    }
}
