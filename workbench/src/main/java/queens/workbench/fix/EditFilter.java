package queens.workbench.fix;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import queens.checker.run.HelperResult;
import queens.suite.Content;
import queens.suite.Limits;
import queens.workbench.source.Dialect;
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

    /** The same for edits that are likely to pass. */
    default Outcome runAll(List<Edit> edits, List<Case> cases) throws IOException {
        return run(edits, cases);
    }

    /** {@code reached} has, for each edit that ran, how many of the cases it passed before its first failure. */
    record Outcome(Map<Edit, Integer> reached, int cases, List<Edit> notBuilt) {
        List<Edit> passed() {
            return reached.keySet().stream()
                    .filter(edit -> reached.getOrDefault(edit, 0) == cases)
                    .toList();
        }
    }

    /** Whether a run in it costs far less than starting the program does. */
    default boolean sparesStarts() {
        return false;
    }

    /** The quickest filter that can take this source. */
    static EditFilter of(SourceToFix subject) {
        return switch (subject.program().files().size() > 1
                        || !subject.judge().harness().isNone()
                ? Dialect.OTHER
                : subject.code().dialect()) {
            case JAVA -> new HostedEditFilter(subject, "Host.java", "Host.java.txt");
            case PYTHON -> new HostedEditFilter(subject, "host.py", "host.py");
            case C -> new CppEditFilter(subject);
            default -> new SeparateBuilds(subject);
        };
    }

    interface Verifier {
        boolean accepts(byte[] output) throws IOException;
    }

    record Case(Content input, Limits limits, Verifier verifier) {}

    /** Runs one edited program on one case. */
    interface Trial {
        HelperResult run(Edit edit, byte[] input, Limits limits) throws IOException;
    }

    static Map<Edit, Integer> reached(List<Edit> edits, List<Case> cases, BooleanSupplier hasTime, Trial trial)
            throws IOException {
        Map<Edit, Integer> reached = new LinkedHashMap<>();
        for (Edit edit : edits) {
            int passed = 0;
            while (passed < cases.size()
                    && hasTime.getAsBoolean()
                    && accepts(
                            cases.get(passed),
                            trial.run(
                                    edit,
                                    cases.get(passed).input().read(),
                                    cases.get(passed).limits()))) {
                passed++;
            }
            reached.put(edit, passed);
        }
        return reached;
    }

    private static boolean accepts(Case test, HelperResult result) throws IOException {
        return result.succeeded() && test.verifier().accepts(result.output());
    }
}
