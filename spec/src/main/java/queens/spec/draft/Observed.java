package queens.spec.draft;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queens.spec.model.Num;

/** What the values of one name were like. */
final class Observed {
    private static final int MAX_KINDS = 6;

    /** Longer strings of digits are words. */
    private static final int MAX_NUMBER_LENGTH = 60;

    private static final Pattern NUMBER = Pattern.compile("(?!-0(\\.0++)?+$)-?(0|[1-9]\\d*+)(\\.\\d{1,30}+)?+");

    /** How many subscripts it has. */
    final int rank;

    /** The single values that are read before it, by their slots. */
    final List<Observed> earlier;

    /** For each of those, the most that a value was above it. */
    private final long[] excess;

    /** For each of those, its sum beside all these values. */
    private final double[] totals;

    /** For each of those, whether some value had another length. */
    private final boolean[] otherLength;

    /** The different values, until there are too many for a set. */
    private final Set<String> kinds = new TreeSet<>();

    final BitSet letters = new BitSet();
    final IntSummaryStatistics lengths = new IntSummaryStatistics();
    final RunEvidence runs = new RunEvidence();
    boolean counts;
    int decimals;
    long largestSum;
    private long sum;
    private boolean hasWord;
    private @Nullable Num least;
    private @Nullable Num most;

    Observed(int rank, List<Observed> earlier) {
        this.rank = rank;
        this.earlier = List.copyOf(earlier);
        excess = new long[earlier.size()];
        Arrays.fill(excess, Long.MIN_VALUE);
        totals = new double[earlier.size()];
        otherLength = new boolean[earlier.size()];
    }

    /** Returns the value if it is a small whole number, else 0. */
    long add(InputLines input, int line, int column, long[] earlierValues) {
        String token = input.token(line, column);
        long count = input.count(line, column);
        lengths.accept(token.length());
        for (int at = 0; at < token.length(); at++) {
            letters.set(token.charAt(at));
        }
        if (kinds.size() <= MAX_KINDS) {
            kinds.add(token);
        }
        for (int slot = 0; slot < excess.length; slot++) {
            totals[slot] += (double) earlierValues[slot];
            otherLength[slot] |= token.length() != earlierValues[slot];
            excess[slot] = Math.max(
                    excess[slot], count < 0 || earlierValues[slot] < 0 ? Long.MAX_VALUE : count - earlierValues[slot]);
        }
        hasWord = hasWord
                || (count < 0
                        && (token.length() > MAX_NUMBER_LENGTH
                                || !NUMBER.matcher(token).matches()));
        if (hasWord) {
            return 0;
        }
        int point = token.indexOf('.');
        decimals = Math.max(decimals, point < 0 ? 0 : token.length() - point - 1);
        return add(count >= 0 ? Num.of(count) : Num.of(new BigDecimal(token)));
    }

    long add(Num value) {
        least = least == null ? value : least.min(value);
        most = most == null ? value : most.max(value);
        long small = value.isSmall() ? value.toLong() : 0;
        sum += small;
        return small;
    }

    void endInput() {
        largestSum = Math.max(largestSum, sum);
        sum = 0;
    }

    long seen() {
        return lengths.getCount();
    }

    Num least() {
        return least == null ? Num.ZERO : least;
    }

    Num most() {
        return most == null ? Num.ZERO : most;
    }

    /** Digits are a word too if there are always as many as an earlier value says, and they are 0s and 1s or that number varies. */
    boolean isWord() {
        return hasWord
                || (!counts
                        && lengthSource().isPresent()
                        && lengths.getMax() >= 3
                        && decimals == 0
                        && least().signum() >= 0
                        && !kinds.stream().allMatch(digits -> digits.matches("10*"))
                        && (letters.length() <= '1' + 1 || seen() >= 3));
    }

    /** Whether all of its values are whole, and small enough for the evidence of its runs. */
    boolean isPlainNumber() {
        return !isWord() && decimals == 0 && least().isSmall() && most().isSmall();
    }

    /** The earlier value that is always its length; the last, as m is in "n m". */
    Optional<Observed> lengthSource() {
        return IntStream.range(0, otherLength.length)
                .filter(slot -> !otherLength[slot] && lengths.getMax() >= 2)
                .mapToObj(earlier::get)
                .reduce((first, second) -> second);
    }

    /** Its values, if they are few and each came often. */
    Optional<Set<String>> smallSet() {
        return kinds.size() >= 2 && kinds.size() <= MAX_KINDS && seen() >= 4L * kinds.size() && !counts
                ? Optional.of(kinds)
                : Optional.empty();
    }

    long excessOver(Observed other) {
        return excess[earlier.indexOf(other)];
    }

    /** The earlier value that bounds it. Its values must come near that one, since small values are below anything. */
    Optional<Observed> ceiling() {
        if (!isPlainNumber() || seen() < 8 || most().toLong() < 3) {
            return Optional.empty();
        }
        long highest = most().toLong();
        return earlier.stream()
                .filter(other -> other.isPlainNumber()
                        && excessOver(other) <= 0
                        && highest > other.most().toLong() / 2)
                // Two sizes, such as n and q, are often drawn equal or in order.
                .filter(other -> !counts || (seen() >= 20 && excessOver(other) == 0 && !other.earlier.equals(earlier)))
                .filter(other ->
                        excessOver(other) >= -1 || highest > other.least().toLong())
                .min(Comparator.comparingDouble(other -> totals[earlier.indexOf(other)]));
    }
}
