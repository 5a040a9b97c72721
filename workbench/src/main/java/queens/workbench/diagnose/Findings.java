package queens.workbench.diagnose;

import java.util.List;
import java.util.stream.Stream;
import queens.workbench.explain.Finding;

/** Choosing which findings to show. */
public final class Findings {
    private Findings() {}

    /** Of those from runs, only the first, since the others are there to stand in for it. */
    public static List<Finding> shown(List<Finding> all) {
        return Stream.concat(
                        all.stream()
                                .filter(finding -> !finding.test().isEmpty())
                                .limit(1),
                        all.stream().filter(finding -> finding.test().isEmpty()))
                .toList();
    }
}
