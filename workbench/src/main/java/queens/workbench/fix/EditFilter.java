package queens.workbench.fix;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import queens.checker.run.HelperResult;
import queens.suite.Content;
import queens.suite.Limits;
import queens.workbench.source.Edit;

/** Tries many edits of one program at little cost. It only narrows the search: what passes is then judged for real. */
interface EditFilter {
    /** How many edits to give it at a time. */
    int batchSize();

    /**
     * The edits that pass all the cases, and those that could not be built. Each edit stops at its first failure.
     *
     * @param cases a time limit and an input each
     */
    Outcome run(List<Edit> edits, List<Case> cases) throws IOException;

    record Outcome(List<Edit> passed, List<Edit> notBuilt) {}

    interface Verifier {
        boolean accepts(byte[] output) throws IOException;
    }

    record Case(Content input, Limits limits, Verifier verifier) {}

    /** Runs one edited program on one case. */
    interface Trial {
        HelperResult run(Edit edit, byte[] input, Limits limits) throws IOException;
    }

    static List<Edit> passing(List<Edit> edits, List<Case> cases, BooleanSupplier hasTime, Trial trial)
            throws IOException {
        List<Edit> passed = new ArrayList<>();
        for (Edit edit : edits) {
            boolean passes = true;
            for (int i = 0; passes && i < cases.size(); i++) {
                Case test = cases.get(i);
                passes = hasTime.getAsBoolean()
                        && accepts(test, trial.run(edit, test.input().read(), test.limits()));
            }
            if (passes) {
                passed.add(edit);
            }
        }
        return passed;
    }

    private static boolean accepts(Case test, HelperResult result) throws IOException {
        return result.succeeded() && test.verifier().accepts(result.output());
    }
}
