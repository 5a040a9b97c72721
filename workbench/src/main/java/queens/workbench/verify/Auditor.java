package queens.workbench.verify;

import java.io.IOException;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.suite.TestSet;

/** Audits a suite, ours or anyone's. */
public final class Auditor {
    private Auditor() {}

    /**
     * Audits the set. Examples are judged against the recomputed answers.
     *
     * @param judge needed only if the set has example submissions
     * @param progress gets the fraction of their tests that is done
     */
    public static Audit audit(TestSet set, Inspection inspection, Optional<Judge> judge, DoubleConsumer progress)
            throws IOException {
        return new SuiteAuditor(set, InspectedSuite.of(inspection))
                .audit(judge, progress)
                .inApi();
    }
}
