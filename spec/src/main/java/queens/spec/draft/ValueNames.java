package queens.spec.draft;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each value the name that a statement would. */
final class ValueNames {
    private static final String SPARE = "abcdefghpwxyz";

    private final Map<Observed, String> names = new HashMap<>();

    ValueNames(Survey survey) {
        survey.caseCounter.ifPresent(counter -> give(counter, "t"));
        for (Survey.Part part : survey.parts) {
            ObservedLine line = part.lines().get(0);
            line.graph().ifPresent(graph -> give(graph.vertices(), "n"));
            if (part.counter().isPresent()) {
                Observed counter = part.counter().get();
                boolean onlyCountsThis = survey.lines().stream()
                                .noneMatch(other -> other.rowCounter().equals(part.counter()))
                        && !counter.earlier.isEmpty();
                if (onlyCountsThis
                        && (!line.word.isEmpty()
                                || (line.graph().isEmpty() && line.signAfter(0).isPresent()))) {
                    give(counter, "qm");
                }
            }
        }
        List<Observed> all =
                survey.lines().stream().flatMap(line -> line.values().stream()).toList();
        for (Survey.Part part : survey.parts) {
            for (Observed value : part.counter().isPresent()
                    ? List.<Observed>of()
                    : part.lines().get(0).singles) {
                boolean isSize = value.counts
                        || all.stream()
                                .anyMatch(other -> other.ceiling().equals(Optional.of(value))
                                        || (other.isWord()
                                                && other.lengthSource().equals(Optional.of(value))));
                boolean comesFirst =
                        value.earlier.stream().allMatch(other -> survey.caseCounter.equals(Optional.of(other)));
                if (isSize || (comesFirst && value.isPlainNumber() && (survey.parts.size() > 1 || all.size() == 1))) {
                    give(value, "nmqk");
                }
            }
        }
        if (survey.outline.isOpenEnded()) {
            give(survey.openCount, "nmqk");
        }
        survey.lines().forEach(this::nameEnds);
        for (Observed value : all) {
            give(
                    value,
                    value.counts
                            ? (value.rank == 0 ? "nk" : "k")
                            : value.isWord()
                                    ? (value.lengths.getMax() == 1 ? "c" : "st")
                                    : value.runs.isPermutation()
                                            ? "p"
                                            : value.rank > 0 || survey.parts.size() == 1 ? "abcd" : "xyz");
        }
    }

    /** The ends of edges and of ranges. */
    private void nameEnds(ObservedLine line) {
        List<Observed> singles = line.singles;
        for (int at = 0; at + 1 < singles.size(); at++) {
            Optional<Observed> ceiling = singles.get(at).ceiling();
            boolean isEdge = at == 0 && line.graph().isPresent();
            boolean isRange = !isEdge && line.signAfter(at).isPresent();
            if (isEdge
                    || isRange
                    || (line.isIndexed
                            && at == 0
                            && ceiling.isPresent()
                            && ceiling.equals(singles.get(1).ceiling()))) {
                giveNumbered(singles.get(at), isRange ? "l" : "u");
                giveNumbered(singles.get(++at), isRange ? "r" : "v");
                if (!isRange && singles.size() == 3) {
                    give(singles.get(2), "w");
                }
            }
        }
    }

    /** The first of these letters that is free. */
    private void give(Observed value, String letters) {
        giveNumbered(
                value,
                (letters + SPARE)
                        .chars()
                        .mapToObj(Character::toString)
                        .filter(letter -> !names.containsValue(letter))
                        .findFirst()
                        .orElse("x"));
    }

    private void giveNumbered(Observed value, String letter) {
        String name = letter;
        for (int number = 2; names.containsValue(name); number++) {
            name = letter + number;
        }
        names.putIfAbsent(value, name);
    }

    String of(Observed value) {
        return requireNonNull(names.get(value));
    }

    /** As a constraint speaks of all its values. */
    String every(Observed value) {
        return of(value) + List.of("", "_i", "_{i,j}").get(value.rank);
    }
}
