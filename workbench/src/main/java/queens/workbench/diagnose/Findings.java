package queens.workbench.diagnose;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queens.workbench.explain.Finding;

/** Choosing which findings to show. */
public final class Findings {
    private Findings() {}

    /** Of those from runs, only the first that may be shown, since the others are there to stand in for it. */
    public static List<Finding> shown(List<Finding> all, Predicate<String> mayShowTest) {
        return Stream.concat(
                        all.stream()
                                .filter(finding -> !finding.test().isEmpty() && mayShowTest.test(finding.test()))
                                .limit(1),
                        all.stream().filter(finding -> finding.test().isEmpty()))
                .toList();
    }

    public static List<Finding> shown(List<Finding> all) {
        return shown(all, test -> true);
    }
}
