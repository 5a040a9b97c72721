package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Scores;
import queens.suite.format.Settings;
import queens.suite.format.StatedLimits;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Part;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.files.Names;

/** Reads Luogu's tests, whose limits and scores are in {@code config.yml}. */
public final class LuoguReader {
    /** Our exports say in comments what the site must be told. */
    private static final Pattern STATED_RULE = Pattern.compile("# queens subtask=(\\d++) rule=(sum|min|max)");

    private LuoguReader() {}

    public static void read(Layout layout) throws IOException {
        Settings config = layout.settings(layout.file("config.yml"));
        Map<String, Settings> byTest = new HashMap<>();
        for (String file : config.keys()) {
            Settings test = config.get(file).harmless("isPretest");
            StatedLimits limits = layout.stated().forTest(Names.withoutExtension(file));
            test.get("timeLimit").number().ifPresent(millis -> limits.timeLimit(millis / 1000));
            test.get("memoryLimit").number().ifPresent(kib -> limits.memoryLimit(kib / 1024));
            byTest.put(Names.withoutExtension(file), test);
        }
        PlainReader.read(layout);
        if (layout.parts().checker.equals(CheckerSpec.TOKENS)
                && layout.parts().interaction.isEmpty()) {
            layout.parts().checker = CheckerSpec.LINES;
        }
        Set<String> tests = layout.tests().stream().map(TestCase::name).collect(Collectors.toSet());
        config.keys().stream()
                .filter(file -> !tests.contains(Names.withoutExtension(file)))
                .forEach(file -> layout.leftOver(file + " (config.yml)"));
        if (byTest.values().stream()
                .anyMatch(test ->
                        test.get("score").isSet() || test.get("subtaskId").isSet())) {
            readScores(layout, byTest);
        }
    }

    private static void readScores(Layout layout, Map<String, Settings> byTest) throws IOException {
        List<BigDecimal> stated = byTest.values().stream()
                .flatMap(test -> test.get("score").points().stream())
                .toList();
        BigDecimal rest = Scores.share(
                Scores.HUNDRED.subtract(Scores.total(stated)).max(BigDecimal.ZERO),
                layout.tests().size() - stated.size());
        Map<String, Map<String, BigDecimal>> groups = new TreeMap<>(Names.NATURAL_ORDER);
        for (TestCase test : layout.tests()) {
            Settings own = byTest.getOrDefault(test.name(), Settings.NONE);
            groups.computeIfAbsent(
                            own.get("subtaskId").isSet() ? own.get("subtaskId").text() : "0",
                            any -> new LinkedHashMap<>())
                    .put(test.name(), own.get("score").points().orElse(rest));
        }
        // The rule is set on the site. For the minimum, setters give each test the score of its whole subtask.
        boolean minimum = groups.size() < layout.tests().size()
                && groups.values().stream().allMatch(points -> Scores.areEqual(points.values()))
                && Scores.total(groups.values().stream()
                                        .map(points -> Collections.min(points.values()))
                                        .toList())
                                .compareTo(Scores.HUNDRED)
                        == 0;
        List<Subtask> subtasks = layout.parts().subtasks;
        subtasks.clear();
        Map<String, Subtask.Rule> rules = new HashMap<>();
        STATED_RULE
                .matcher(layout.file("config.yml").orElseThrow().content().text())
                .results()
                .forEach(line -> rules.put(
                        line.group(1), Subtask.Rule.valueOf(line.group(2).toUpperCase(Locale.ROOT))));
        groups.forEach((name, points) -> {
            Subtask.Rule rule = rules.getOrDefault(name, minimum ? Subtask.Rule.MIN : Subtask.Rule.SUM);
            subtasks.add(
                    rule == Subtask.Rule.SUM
                            ? Scores.sum(name, points, List.of())
                            : Scores.together(
                                    name, Collections.min(points.values()), rule, points.keySet(), List.of()));
        });
        if (rules.isEmpty()
                && groups.size() > 1
                && groups.size() < layout.tests().size()) {
            layout.note(minimum ? Message.of("package.luogu-minimum") : Message.of("package.luogu-sum"));
        }
        layout.origins().addKeys(Part.SUBTASKS, "score", "subtaskId");
    }
}
