package queens.suite.format.judges;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Scores;
import queens.suite.parts.Subtask;
import queens.support.files.Names;

/**
 * HUSTOJ's scores, which are in the tests' names: {@code a[20]} is worth 20, and a test without a mark 10. Tests whose
 * names agree up to the first dot earn their marks only together.
 */
final class HustojMarks {
    private static final Pattern MARK = Pattern.compile("(?<=.)\\[(\\d{1,9}+)]");

    private HustojMarks() {}

    static void read(Layout layout) {
        if (layout.tests().stream()
                .noneMatch(test -> MARK.matcher(Names.fileName(test.name())).find())) {
            return;
        }
        Map<String, Map<String, BigDecimal>> groups = new LinkedHashMap<>();
        for (TestCase test : layout.tests()) {
            String name = Names.fileName(test.name());
            Matcher mark = MARK.matcher(name);
            groups.computeIfAbsent(name.split("\\.", -1)[0], any -> new LinkedHashMap<>())
                    .put(test.name(), mark.find() ? new BigDecimal(mark.group(1)) : BigDecimal.TEN);
        }
        if (groups.size() == layout.tests().size()) {
            Map<String, BigDecimal> all = new LinkedHashMap<>();
            groups.values().forEach(all::putAll);
            layout.parts().subtasks.add(Scores.sum("1", all, List.of()));
        } else {
            groups.forEach((name, marks) -> layout.parts()
                    .subtasks
                    .add(Scores.together(
                            name, Scores.total(marks.values()), Subtask.Rule.MIN, marks.keySet(), List.of())));
        }
    }
}
