package queens.suite.format.icpc;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Scores;
import queens.suite.format.Settings;
import queens.suite.parts.Part;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/** Flattens the tree of groups of an ICPC scoring problem into subtasks. */
final class IcpcScores {
    private static final String SECRET = "data/secret";
    private static final String SAMPLE = "data/sample";

    private final Layout layout;
    private final TestGroups groups;
    private final List<Subtask> subtasks;
    private final Map<String, BigDecimal> pointsByTest = new HashMap<>();
    private final boolean checkerScores;

    private IcpcScores(Layout layout, Settings problem, TestGroups groups) {
        this.layout = layout;
        this.groups = groups;
        subtasks = layout.parts().subtasks;
        checkerScores = problem.get("validation").text().contains("score");
    }

    /** Adds the subtasks, and returns the most that each test can score. */
    static Map<String, BigDecimal> read(Layout layout, Settings problem, TestGroups groups, boolean legacy) {
        IcpcScores scores = new IcpcScores(layout, problem, groups);
        layout.refuseIf(
                problem.get("grading")
                        .or(problem.get("scoring"))
                        .get("objective")
                        .text()
                        .equals("min"),
                Message.of("package.minimised"));

        // Early drafts of the newer format kept the legacy keys.
        if (legacy || groups.anyHas("accept_score") || groups.anyHas("grader_flags")) {
            scores.addLegacy("data", List.of());
            if (scores.subtasks.size() > 1 && !scores.forgives("data") && !scores.forgives(SECRET)) {
                layout.note(Message.of("package.no-partial-score"));
            }
        } else {
            scores.addCurrent();
        }
        layout.origins()
                .addKeys(
                        Part.SUBTASKS,
                        "type",
                        "on_reject",
                        "accept_score",
                        "reject_score",
                        "range",
                        "grader_flags",
                        "max_score",
                        "score_aggregation",
                        "require_pass",
                        "scoring");
        return scores.pointsByTest;
    }

    private void addLegacy(String group, List<String> requires) {
        List<String> flags = groups.inherited(group, "grader_flags").words();
        layout.refuseIf(groups.inherited(group, "grading").text().equals("custom"), Needs.GRADER);
        refuseIf(groups.inherited(group, "reject_score").number().orElse(0) != 0, group);
        List<String> inner = subgroups(group).stream()
                .filter(path -> !(path.equals(SAMPLE) && flags.contains("ignore_sample")))
                .toList();
        String rule = legacyRule(group);
        boolean breaks = !groups.inherited(group, "on_reject").text().equals("continue");
        if (!rule.equals("sum")) {
            List<String> tests = new ArrayList<>(testsIn(group));
            inner.forEach(path -> tests.addAll(testsUnder(path)));
            // Stopping at a failure changes an average or a maximum, but not a minimum.
            refuseIf(
                    breaks
                            && !rule.equals("min")
                            && tests.size() > 1
                            && Scores.total(legacyPoints(tests).values()).signum() > 0,
                    group);
            addLegacyWhole(group, rule, tests, requires);
            return;
        }
        Map<String, BigDecimal> own = legacyPoints(testsIn(group));
        if (breaks
                && (!inner.isEmpty()
                        || (own.size() > 1 && Scores.total(own.values()).signum() > 0))) {
            addUntilFailure(own, inner, requires);
            return;
        }
        if (!own.isEmpty()) {
            subtasks.add(Scores.sum(name(group), own, requires));
        }
        inner.forEach(path -> addLegacy(path, requires));
    }

    /** Judging stops at the first failure, so each test is a subtask, and each test or group needs those before it. */
    private void addUntilFailure(Map<String, BigDecimal> tests, List<String> inner, List<String> requires) {
        List<String> paths = Stream.concat(tests.keySet().stream(), inner.stream())
                .sorted(TestGroups.ORDER)
                .toList();
        List<String> before = new ArrayList<>(requires);
        for (String path : paths) {
            BigDecimal points = tests.get(path);
            if (points != null) {
                subtasks.add(Scores.sum(name(path), Map.of(path, points), before));
                before = new ArrayList<>(List.of(name(path)));
                continue;
            }
            int first = subtasks.size();
            addLegacy(path, before);
            if (!groups.inherited(path, "grader_flags").words().contains("always_accept")) {
                // A subtask can need all of another's tests, but not any one of them.
                refuseIf(
                        forgives(path) && testsUnder(path).size() > 1 && !path.equals(paths.get(paths.size() - 1)),
                        TestGroups.parent(path));
                before.addAll(subtasks.subList(first, subtasks.size()).stream()
                        .map(Subtask::name)
                        .toList());
            }
        }
    }

    /** Whether a group can be accepted although one of its tests fails. */
    private boolean forgives(String group) {
        List<String> flags = groups.inherited(group, "grader_flags").words();
        return flags.contains("always_accept") || flags.contains("accept_if_any_accepted");
    }

    /** A group that takes the least, the most or the average of its tests. */
    private void addLegacyWhole(String group, String rule, List<String> tests, List<String> requires) {
        if (tests.isEmpty()) {
            return;
        }
        Collection<BigDecimal> points = legacyPoints(tests).values();
        for (String test : tests) {
            for (String path = TestGroups.parent(test); !path.equals(group); path = TestGroups.parent(path)) {
                refuseIf(rule.equals("avg") || !legacyRule(path).equals(rule), group);
            }
        }
        refuseIf(rule.equals("max") && !Scores.areEqual(points), group);
        Subtask.Rule combined = switch (rule) {
            case "min" -> Subtask.Rule.MIN;
            case "max" -> Subtask.Rule.MAX;
            default -> Subtask.Rule.SUM;
        };
        subtasks.add(Scores.together(name(group), Collections.min(points), combined, tests, requires));
    }

    private String legacyRule(String group) {
        return groups.inherited(group, "grader_flags").words().stream()
                .filter(List.of("sum", "min", "max", "avg")::contains)
                .reduce("sum", (earlier, later) -> later);
    }

    private Map<String, BigDecimal> legacyPoints(List<String> tests) {
        Map<String, BigDecimal> byGroup = new HashMap<>();
        Map<String, BigDecimal> points = new LinkedHashMap<>();
        tests.forEach(
                test -> points.put(test, byGroup.computeIfAbsent(TestGroups.parent(test), this::legacyPointsOfEach)));
        pointsByTest.putAll(points);
        return points;
    }

    /** Where the checker gives the scores, the group's range may be all that says how high they go. */
    private BigDecimal legacyPointsOfEach(String group) {
        Optional<BigDecimal> stated = groups.inherited(group, "accept_score").points();
        if (stated.isPresent() || !checkerScores) {
            return stated.orElse(BigDecimal.ONE);
        }
        List<String> range = groups.inherited(group, "range").words();
        boolean bounded = range.size() == 2 && !range.get(1).contains("inf");
        layout.refuseIf(!bounded, Message.of("package.unbounded", group));
        return bounded
                ? Scores.share(
                        Scores.parse(range.get(1)),
                        legacyRule(group).equals("sum") ? testsIn(group).size() : 1)
                : BigDecimal.ONE;
    }

    private void addCurrent() {
        BigDecimal total = maxScore(SECRET).orElse(Scores.HUNDRED);
        List<String> inner = subgroups(SECRET);
        boolean grouped = testsIn(SECRET).isEmpty()
                && inner.stream().anyMatch(path -> groups.own(path).isPresent());
        if (grouped && aggregation(SECRET, "sum").equals("sum")) {
            List<BigDecimal> stated =
                    inner.stream().flatMap(path -> maxScore(path).stream()).toList();
            BigDecimal rest = Scores.share(
                    total.subtract(Scores.total(stated)).max(BigDecimal.ZERO), inner.size() - stated.size());
            inner.forEach(path -> addCurrent(path, maxScore(path).orElse(rest), aggregation(path, "pass-fail")));
        } else {
            refuseIf(
                    grouped
                            && inner.stream()
                                    .anyMatch(path ->
                                            aggregation(path, "pass-fail").equals("sum")),
                    SECRET);
            boolean least = grouped && aggregation(SECRET, "sum").equals("min");
            addCurrent(
                    SECRET,
                    least
                            ? inner.stream()
                                    .flatMap(path -> maxScore(path).stream())
                                    .reduce(total, BigDecimal::min)
                            : total,
                    aggregation(SECRET, "sum"));
        }
        if (subtasks.stream().anyMatch(subtask -> subtask.requires().contains(name(SAMPLE)))) {
            subtasks.add(
                    0, Scores.together(name(SAMPLE), BigDecimal.ZERO, Subtask.Rule.MIN, testsUnder(SAMPLE), List.of()));
        }
    }

    private void addCurrent(String group, BigDecimal points, String aggregation) {
        List<String> tests = testsUnder(group);
        List<String> requires = new ArrayList<>();
        for (String path : Stream.of(SECRET, group)
                .distinct()
                .flatMap(each -> scoring(each, "require_pass", "require_pass").texts().stream())
                .toList()) {
            if (!testsUnder("data/" + path).isEmpty()) {
                requires.add(name("data/" + path));
            } else if (!path.equals("sample")) {
                throw new InvalidValueException(Message.of("package.unknown-subtask", name(group), path));
            }
        }
        refuseIf(!List.of("sum", "min", "pass-fail").contains(aggregation), group);
        boolean sum = aggregation.equals("sum");
        if (!aggregation.equals("pass-fail")) {
            tests.forEach(test -> pointsByTest.put(test, Scores.share(points, sum ? tests.size() : 1)));
        }
        subtasks.add(Scores.together(name(group), points, sum ? Subtask.Rule.SUM : Subtask.Rule.MIN, tests, requires));
    }

    private Optional<BigDecimal> maxScore(String group) {
        Settings score = scoring(group, "max_score", "score");
        boolean unbounded = score.text().equals("unbounded");
        layout.refuseIf(unbounded, Message.of("package.unbounded", group));
        return unbounded ? Optional.empty() : score.points();
    }

    private String aggregation(String group, String usual) {
        String stated = scoring(group, "score_aggregation", "aggregation").text();
        return stated.isEmpty() ? usual : stated;
    }

    /** The draft of 2023 has these keys under {@code scoring}, with other names. */
    private Settings scoring(String group, String key, String draftKey) {
        return groups.own(group).get(key).or(groups.own(group).get("scoring").get(draftKey));
    }

    private void refuseIf(boolean holds, String group) {
        layout.refuseIf(holds, Message.of("package.scoring-rule", group));
    }

    private static String name(String group) {
        return group.replaceFirst("^data/(secret/)?", "");
    }

    private List<String> testsUnder(String group) {
        return layout.tests().stream()
                .map(TestCase::name)
                .filter(test -> test.startsWith(group + "/"))
                .toList();
    }

    private List<String> testsIn(String group) {
        return testsUnder(group).stream()
                .filter(test -> TestGroups.parent(test).equals(group))
                .toList();
    }

    private List<String> subgroups(String group) {
        return testsUnder(group).stream()
                .filter(test -> !TestGroups.parent(test).equals(group))
                .map(test -> test.substring(0, test.indexOf('/', group.length() + 1)))
                .distinct()
                .toList();
    }
}
