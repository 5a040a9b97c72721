package queens.spec.model;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What kind of thing a variable's values are. A value is a {@link Num}, or a {@link String} for a word. */
public final class Domain {
    private static final int[] WITNESSES = {2, 7, 61};

    /** Those that each value is held to. */
    public final List<Constraint.OfOne> constraints;

    /** The characters that a word may have; empty for a number, and for a word from a list. */
    public final String alphabet;

    /** The only values, if there is a list of them. */
    public final Optional<List<Object>> choices;

    public final boolean isWord;
    public final boolean isPrime;
    public final int decimals;

    /** The distance between neighbouring values. */
    public final Num step;

    public Domain(Variable variable, Demands demands) {
        constraints = demands.all(Constraint.OfOne.class).stream()
                .filter(one -> one.variable().equals(variable))
                .toList();
        Demands own = new Demands(List.of(), List.copyOf(constraints));
        List<Constraint.Letters> letters = own.all(Constraint.Letters.class);
        isWord = !letters.isEmpty() || !own.all(Constraint.Words.class).isEmpty();
        isPrime = !own.all(Constraint.Prime.class).isEmpty();
        decimals = own.all(Constraint.Decimals.class).stream()
                .mapToInt(Constraint.Decimals::most)
                .min()
                .orElse(0);
        step = Num.of(BigDecimal.ONE.movePointLeft(decimals));
        alphabet = letters.stream()
                .map(Constraint.Letters::alphabet)
                .reduce((all, some) -> all.chars()
                        .filter(letter -> some.indexOf(letter) >= 0)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .orElse("");
        choices = Stream.<List<?>>concat(
                        own.all(Constraint.Words.class).stream().map(Constraint.Words::words),
                        own.all(Constraint.Numbers.class).stream().map(Constraint.Numbers::numbers))
                .findFirst()
                .map(values -> values.stream()
                        .filter(value -> brokenBy(value) == null)
                        .map(Object.class::cast)
                        .toList());
    }

    /** The number that stands for a value in comparisons. */
    public static Num measure(Object value) {
        return value instanceof Num number ? number : Num.of(((String) value).length());
    }

    public String text(Object value) {
        return decimals > 0 ? ((Num) value).toString(decimals) : value.toString();
    }

    public @Nullable Origin brokenBy(Object value) {
        for (int i = 0; i < constraints.size(); i++) {
            if (!allows(constraints.get(i), value)) {
                return constraints.get(i).origin();
            }
        }
        return null;
    }

    /** The range with its ends moved inward to values of this kind. */
    public Range fit(Range range) {
        Range stepped = range.onSteps(step);
        if (choices.isPresent()) {
            List<Num> inside = choices.get().stream()
                    .map(Domain::measure)
                    .filter(stepped::has)
                    .toList();
            return inside.isEmpty() ? new Range(Num.ONE, Num.ZERO) : Range.around(inside);
        }
        return isWord ? stepped.atLeast(Num.ZERO) : isPrime ? stepped.atLeast(Num.TWO) : stepped;
    }

    /** The first prime from a number on, going up or down by this step. It may lie outside the range, if the range has none there. */
    public static Num primeFrom(Num start, int step, Range range) {
        Num number = start;
        while (range.has(number) && !isPrime(number)) {
            number = number.plus(step);
        }
        return number;
    }

    private static boolean allows(Constraint.OfOne constraint, Object value) {
        if (constraint instanceof Constraint.Letters letters) {
            return firstStranger((String) value, letters.alphabet()) < 0;
        }
        if (constraint instanceof Constraint.Words words) {
            return words.words().contains((String) value);
        }
        if (constraint instanceof Constraint.Numbers numbers) {
            return Collections.binarySearch(numbers.numbers(), (Num) value) >= 0;
        }
        return !(constraint instanceof Constraint.Prime) || isPrime((Num) value);
    }

    /** Where a word has its first character that is not in the alphabet, or -1. */
    public static int firstStranger(String word, String alphabet) {
        for (int at = 0; at < word.length(); at++) {
            if (alphabet.indexOf(word.charAt(at)) < 0) {
                return at;
            }
        }
        return -1;
    }

    /** Below 2^31, three rounds of Miller and Rabin's test are certain, and many times quicker than the library's. */
    private static boolean isPrime(Num number) {
        long n = number.toLong();
        if (!number.isWhole() || n < 2 || n > Integer.MAX_VALUE) {
            return number.isWhole() && n >= 2 && number.numerator().isProbablePrime(100);
        }
        int twos = Long.numberOfTrailingZeros(n - 1);
        for (int witness : WITNESSES) {
            long power = 1;
            for (long base = witness % n, exponent = (n - 1) >> twos;
                    exponent > 0;
                    exponent >>= 1, base = base * base % n) {
                power = exponent % 2 == 1 ? power * base % n : power;
            }
            boolean passes = witness == n || power == 1;
            for (int i = 0; i < twos && !passes; i++, power = power * power % n) {
                passes = power == n - 1;
            }
            if (!passes) {
                return false;
            }
        }
        return true;
    }
}
