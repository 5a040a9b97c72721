package queens.spec.draft;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import queens.spec.model.Num;

/** Writes what a survey found as constraints. */
final class ConstraintWriter {
    /** With this many of a range's characters, the rest are taken to be allowed too. */
    private static final int ENOUGH_OF_RANGE = 5;

    private static final int SMALLEST_SUM = 100;

    /** Each value's kind and range. */
    final List<String> bounds = new ArrayList<>();

    /** What else held in every input. */
    final List<String> patterns = new ArrayList<>();

    private final ValueNames names;
    private final boolean relates;

    /** Unless it {@code relates} values, it gives each only its own range. */
    ConstraintWriter(Survey survey, ValueNames names, boolean relates) {
        this.names = names;
        this.relates = relates;
        if (survey.outline.isOpenEnded()) {
            number(survey.openCount);
        }
        for (Survey.Part part : survey.parts) {
            part.lines().forEach(this::line);
            if (relates && part.isInCase() && part.counter().isEmpty()) {
                part.lines().get(0).singles.forEach(size -> sum(size, survey.caseCounter.orElseThrow()));
            }
        }
    }

    private void line(ObservedLine line) {
        Set<Observed> bounded = new HashSet<>();
        line.graph().filter(graph -> relates).ifPresent(graph -> {
            List<Observed> ends = line.singles.subList(0, 2);
            patterns.add("(" + names.of(ends.get(0)) + ", " + names.of(ends.get(1)) + ") is a " + graph.kind() + " on "
                    + graph.first() + ".." + names.of(graph.vertices()) + (graph.first() == 0 ? "-1" : ""));
            line.signAfter(0)
                    .ifPresent(sign ->
                            patterns.add(names.every(ends.get(0)) + " " + sign + " " + names.every(ends.get(1))));
            bounded.addAll(ends);
        });
        for (Observed value : line.values()) {
            if (!bounded.add(value)) {
                continue;
            }
            int single = line.singles.indexOf(value);
            Optional<String> sign = relates && single >= 0 ? line.signAfter(single) : Optional.empty();
            if (sign.isPresent()) {
                Observed next = line.singles.get(single + 1);
                bounded.add(next);
                bounds.add(text(value.least()) + " <= " + names.every(value) + " " + sign.get() + " "
                        + names.every(next) + " " + upperBound(next, value.least()));
            } else if (value.isWord()) {
                word(value);
            } else {
                number(value);
            }
        }
    }

    private void number(Observed value) {
        String name = names.every(value);
        String run = names.of(value) + (value.rank == 2 ? "_i" : "");
        boolean hasRuns = relates && value.isPlainNumber();
        double range = (double) value.most().toLong() - value.least().toLong() + 1;
        if (hasRuns && value.runs.isPermutation()) {
            if (value.least().signum() == 0) {
                bounds.add("0 <= " + name);
            }
            patterns.add(run + " is a permutation");
            return;
        }
        Optional<Set<String>> set = value.smallSet()
                .filter(kinds -> value.isPlainNumber()
                        && value.ceiling().isEmpty()
                        && (kinds.size() == 2 || (range > kinds.size() && value.seen() >= 10L * kinds.size())));
        if (set.isPresent()) {
            bounds.add(name + " in "
                    + set.get().stream()
                            .sorted(Comparator.comparingLong(Long::parseLong))
                            .collect(Collectors.joining(", ", "{", "}")));
        } else {
            Optional<String> byIndex =
                    value.runs.boundByIndex(value.most().toLong()).filter(bound -> hasRuns && value.rank == 1);
            bounds.add(text(value.least()) + " <= " + name + " "
                    + byIndex.orElseGet(() -> upperBound(value, value.least())));
        }
        if (value.decimals > 0) {
            bounds.add(name + " has at most " + value.decimals + " decimals");
        }
        if (hasRuns) {
            value.runs
                    .order(range)
                    .or(() -> value.runs.isDistinct(range) ? Optional.of("distinct") : Optional.empty())
                    .ifPresent(property -> patterns.add(run + " is " + property));
        }
    }

    private String upperBound(Observed value, Num least) {
        return value.ceiling()
                .filter(ceiling -> relates)
                .map(ceiling ->
                        (least.signum() == 0 && value.excessOver(ceiling) < 0 ? "< " : "<= ") + names.of(ceiling))
                .orElse("<= " + text(value.most()));
    }

    private void word(Observed value) {
        String name = names.every(value);
        Optional<Observed> length = value.lengthSource().filter(source -> relates && source.isPlainNumber());
        Optional<Set<String>> set = value.smallSet()
                .filter(words ->
                        relates && length.isEmpty() && words.stream().allMatch(word -> word.matches("[A-Za-z]{1,20}")));
        if (set.isPresent()) {
            bounds.add(name + " in {" + String.join(", ", set.get()) + "}");
            return;
        }
        IntSummaryStatistics lengths = value.lengths;
        bounds.add(
                length.isPresent()
                        ? "|" + name + "| = " + names.of(length.get())
                        : lengths.getMax() == 1
                                ? "|" + name + "| = 1"
                                : lengths.getMin() + " <= |" + name + "| <= " + text(Num.of(lengths.getMax())));
        bounds.add(name + " has only " + alphabet(value.letters));
    }

    private static String alphabet(BitSet letters) {
        BitSet rest = (BitSet) letters.clone();
        // Anywhere but first, a dash could be read as a range.
        StringBuilder text = new StringBuilder(rest.get('-') ? "-" : "");
        rest.clear('-');
        for (String range : List.of("a-z", "A-Z", "0-9")) {
            if (rest.get(range.charAt(0), range.charAt(2) + 1).cardinality() >= ENOUGH_OF_RANGE) {
                rest.clear(range.charAt(0), range.charAt(2) + 1);
                text.append(range);
            }
        }
        rest.stream().forEach(text::appendCodePoint);
        return text.toString();
    }

    /** Some inputs have many cases and some a large one, but none has both. */
    private void sum(Observed size, Observed cases) {
        long largest = size.most().toLong();
        if (size.isPlainNumber()
                && size.least().signum() >= 0
                && size.ceiling().isEmpty()
                && size.largestSum >= SMALLEST_SUM
                && size.largestSum <= 10 * largest
                && cases.most().toLong() * largest >= 10 * size.largestSum) {
            patterns.add("sum of " + names.of(size) + " <= " + text(Num.of(size.largestSum)));
        }
    }

    /** Round numbers are written as statements write them: 2*10^5. */
    private static String text(Num number) {
        if (!number.isWhole()) {
            return new BigDecimal(number.numerator())
                    .divide(new BigDecimal(number.denominator()))
                    .toPlainString();
        }
        String digits = number.abs().numerator().toString();
        return digits.matches("[1-9]0{4,}")
                ? (number.signum() < 0 ? "-" : "") + (digits.charAt(0) == '1' ? "" : digits.charAt(0) + "*") + "10^"
                        + (digits.length() - 1)
                : number.numerator().toString();
    }
}
