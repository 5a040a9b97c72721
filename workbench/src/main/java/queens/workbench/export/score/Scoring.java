package queens.workbench.export.score;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import queens.suite.parts.Subtask;
import queens.suite.parts.Subtask.Rule;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/**
 * Subtasks on their way into a package. Each step removes something that a judge lacks: exactly where it can, and
 * otherwise with a warning. A subtask always comes after those that it requires, and lists even the indirect ones.
 */
public final class Scoring {
    private static final int FULL_SCORE = 100;

    private final List<Subtask> subtasks;
    private final Consumer<Message> warn;

    private Scoring(List<Subtask> subtasks, Consumer<Message> warn) {
        this.subtasks = subtasks;
        this.warn = warn;
    }

    /** Those of {@code tests} that are in no subtask form a last one with no points, since they still decide the verdict. */
    public static Scoring of(List<Subtask> stated, List<String> tests, Consumer<Message> warn) {
        Map<String, Subtask> byName = new LinkedHashMap<>();
        for (Subtask subtask : stated) {
            if (subtask.tests().isEmpty()) {
                warn.accept(Message.of("export.empty-subtask", Excerpt.name(subtask.name())));
            } else {
                byName.put(subtask.name(), subtask);
            }
        }
        Map<String, Subtask> ordered = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        byName.values().forEach(subtask -> addAfterRequired(subtask, byName, seen, ordered));
        Map<String, BigDecimal> rest = new LinkedHashMap<>();
        tests.forEach(test -> rest.put(test, BigDecimal.ONE));
        stated.forEach(subtask -> rest.keySet().removeAll(subtask.tests().keySet()));
        List<Subtask> all = new ArrayList<>(ordered.values());
        if (!rest.isEmpty()) {
            all.add(new Subtask("unscored", BigDecimal.ZERO, Rule.SUM, rest, List.of()));
        }
        return new Scoring(all, warn);
    }

    private static void addAfterRequired(
            Subtask subtask, Map<String, Subtask> byName, Set<String> seen, Map<String, Subtask> ordered) {
        if (!seen.add(subtask.name())) {
            return;
        }
        Set<String> requires = new LinkedHashSet<>();
        for (String name : subtask.requires()) {
            Optional.ofNullable(byName.get(name))
                    .ifPresent(required -> addAfterRequired(required, byName, seen, ordered));
            Optional.ofNullable(ordered.get(name)).ifPresent(required -> {
                requires.addAll(required.requires());
                requires.add(name);
            });
        }
        // The order is fixed here, so that the same problem always gives the same bytes.
        Map<String, BigDecimal> tests = new TreeMap<>(Names.NATURAL_ORDER.thenComparing(Comparator.naturalOrder()));
        tests.putAll(subtask.tests());
        ordered.put(
                subtask.name(),
                new Subtask(subtask.name(), subtask.points(), subtask.rule(), tests, List.copyOf(requires)));
    }

    public List<Subtask> subtasks() {
        return subtasks;
    }

    public BigDecimal total() {
        return subtasks.stream().map(Subtask::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** An all-or-nothing subtask takes in the tests that it requires, which comes to the same. */
    public Scoring withoutDependencies() {
        return each(subtask -> {
            if (subtask.requires().isEmpty()) {
                return subtask;
            }
            if (!isAllOrNothing(subtask)) {
                warn.accept(Message.of(
                        "export.no-dependency",
                        Excerpt.name(subtask.name()),
                        Messages.list(
                                subtask.requires().stream().map(Excerpt::name).toList())));
                return new Subtask(subtask.name(), subtask.points(), subtask.rule(), subtask.tests(), List.of());
            }
            Map<String, BigDecimal> tests = new LinkedHashMap<>();
            subtasks.stream()
                    .filter(other -> subtask.requires().contains(other.name()))
                    .forEach(other -> tests.putAll(other.tests()));
            tests.putAll(subtask.tests());
            return new Subtask(subtask.name(), subtask.points(), Rule.MIN, tests, List.of());
        });
    }

    /** A subtask that counts its best test shares its points among its tests instead. */
    public Scoring withoutMaximum() {
        return each(subtask -> {
            if (subtask.rule() != Rule.MAX) {
                return subtask;
            }
            if (subtask.tests().size() > 1) {
                warn.accept(Message.of("export.no-maximum", Excerpt.name(subtask.name())));
            }
            return new Subtask(subtask.name(), subtask.points(), Rule.SUM, subtask.tests(), subtask.requires());
        });
    }

    /** Whole points, scaled to a total of 100 if some are not whole or the total is below {@code leastTotal}. */
    public Scoring inWholePoints(int leastTotal) {
        List<BigDecimal> points = subtasks.stream().map(Subtask::points).toList();
        if (points.stream().allMatch(Shares::isWhole) && total().intValue() >= leastTotal) {
            return this;
        }
        List<Integer> scaled = Shares.whole(FULL_SCORE, points);
        warn.accept(Message.of("export.scaled", Messages.list(scaled)));
        Iterator<Integer> next = scaled.iterator();
        return each(subtask -> new Subtask(
                subtask.name(), BigDecimal.valueOf(next.next()), subtask.rule(), subtask.tests(), subtask.requires()));
    }

    /** A subtask's whole points, shared among its tests. */
    public Map<String, Integer> wholeShares(Subtask subtask) {
        Map<String, BigDecimal> exact = shares(subtask);
        if (subtask.rule() == Rule.SUM && !exact.values().stream().allMatch(Shares::isWhole)) {
            warn.accept(Message.of("export.rounded", Excerpt.name(subtask.name())));
        }
        Iterator<Integer> whole = Shares.whole(subtask.points().intValue(), List.copyOf(exact.values()))
                .iterator();
        Map<String, Integer> shares = new LinkedHashMap<>();
        exact.keySet().forEach(test -> shares.put(test, whole.next()));
        return shares;
    }

    /** A subtask's points, shared among its tests: by their weights if it is a sum, and otherwise equally. */
    public static Map<String, BigDecimal> shares(Subtask subtask) {
        boolean weighted =
                subtask.rule() == Rule.SUM && subtask.tests().values().stream().anyMatch(weight -> weight.signum() > 0);
        Map<String, BigDecimal> shares = new LinkedHashMap<>();
        subtask.tests()
                .forEach((test, weight) -> shares.put(test, weighted ? weight.max(BigDecimal.ZERO) : BigDecimal.ONE));
        BigDecimal all = shares.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        shares.replaceAll((test, weight) -> subtask.points()
                .multiply(weight)
                .divide(all, MathContext.DECIMAL64)
                .stripTrailingZeros());
        return shares;
    }

    /** A sum whose tests weigh differently becomes one subtask for each weight. It must have no dependencies. */
    public Scoring withEqualWeights() {
        List<Subtask> split = new ArrayList<>();
        for (Subtask subtask : subtasks) {
            Map<BigDecimal, Map<String, BigDecimal>> byShare = new LinkedHashMap<>();
            shares(subtask)
                    .forEach((test, share) -> byShare.computeIfAbsent(share, any -> new LinkedHashMap<>())
                            .put(test, BigDecimal.ONE));
            byShare.forEach((share, tests) -> split.add(
                    byShare.size() == 1
                            ? subtask
                            : new Subtask(
                                    subtask.name(),
                                    share.multiply(BigDecimal.valueOf(tests.size())),
                                    Rule.SUM,
                                    tests,
                                    List.of())));
        }
        return new Scoring(split, warn);
    }

    public static boolean isAllOrNothing(Subtask subtask) {
        return subtask.rule() == Rule.MIN || subtask.tests().size() == 1;
    }

    private Scoring each(UnaryOperator<Subtask> change) {
        return new Scoring(subtasks.stream().map(change).toList(), warn);
    }
}
