package queens.suite.format.judges;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.suite.format.Layout;
import queens.suite.format.Scores;
import queens.suite.format.Settings;
import queens.suite.parts.Part;
import queens.suite.parts.Subtask;
import queens.support.Message;

/** Hydro's subtasks, with the scores that it gives to those that state none. */
final class HydroScores {
    /**
     * A subtask as config.yaml or the files' names have it.
     *
     * @param usualType its type if the settings state none
     * @param tests each test's own settings, by its name
     */
    record Group(String id, Settings settings, String usualType, Map<String, Settings> tests) {}

    private HydroScores() {}

    /** Adds the subtasks, and returns what each test is worth. */
    static Map<String, BigDecimal> read(Layout layout, List<Group> listed) {
        layout.origins().addKeys(Part.SUBTASKS, "subtasks", "score");
        List<Group> groups =
                listed.stream().filter(group -> !group.tests().isEmpty()).toList();
        List<String> ids = groups.stream().map(Group::id).toList();
        List<BigDecimal> scores =
                shares(Scores.HUNDRED, groups.stream().map(Group::settings).toList());
        Map<String, BigDecimal> worth = new LinkedHashMap<>();
        for (int i = 0; i < groups.size(); i++) {
            Group group = groups.get(i);
            String name = ids.indexOf(group.id()) == i ? group.id() : group.id() + "#" + (i + 1);
            List<String> requires = group.settings().get("if").texts().stream()
                    .filter(id -> ids.contains(id) && !id.equals(name))
                    .toList();
            String type = group.settings().get("type").isSet()
                    ? group.settings().get("type").text()
                    : group.usualType();
            Map<String, BigDecimal> points = pointsOfTests(group, type, scores.get(i));
            worth.putAll(points);
            layout.refuseIf(
                    !type.matches("sum|min|max") || (type.equals("max") && !Scores.areEqual(points.values())),
                    Message.of("package.scoring-rule", name));
            Subtask subtask;
            if (!type.equals("sum")) {
                subtask = Scores.together(
                        name,
                        Collections.min(points.values()),
                        type.equals("max") ? Subtask.Rule.MAX : Subtask.Rule.MIN,
                        points.keySet(),
                        requires);
            } else if (groups.size() == 1
                    && group.tests().values().stream()
                            .allMatch(test -> stated(test).isEmpty())) {
                // Nothing but rounding makes these tests differ.
                subtask = Scores.together(name, scores.get(i), Subtask.Rule.SUM, points.keySet(), requires);
            } else {
                subtask = Scores.sum(name, points, requires);
            }
            layout.parts().subtasks.add(subtask);
        }
        return worth;
    }

    private static Map<String, BigDecimal> pointsOfTests(Group group, String type, BigDecimal score) {
        Iterator<BigDecimal> shares =
                shares(score, List.copyOf(group.tests().values())).iterator();
        Map<String, BigDecimal> points = new LinkedHashMap<>();
        group.tests()
                .forEach((name, test) -> points.put(
                        name, type.equals("sum") ? shares.next() : stated(test).orElse(score)));
        return points;
    }

    /** Those without a score share what is left in whole points, and the last ones get the remainder. */
    private static List<BigDecimal> shares(BigDecimal total, List<Settings> items) {
        List<BigDecimal> stated =
                items.stream().flatMap(item -> stated(item).stream()).toList();
        long left = total.subtract(Scores.total(stated)).max(BigDecimal.ZERO).longValue();
        int waiting = items.size() - stated.size();
        List<BigDecimal> shares = new ArrayList<>();
        for (Settings item : items) {
            Optional<BigDecimal> own = stated(item);
            long share = own.isPresent() ? 0 : left / waiting--;
            left -= share;
            shares.add(own.orElse(BigDecimal.valueOf(share)));
        }
        return shares;
    }

    /** Hydro takes a score of 0 as none. */
    private static Optional<BigDecimal> stated(Settings item) {
        return item.get("score").points().filter(score -> score.signum() > 0);
    }
}
