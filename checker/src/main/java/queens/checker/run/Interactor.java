package queens.checker.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.checker.Program;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;

/** The setter's side of an interactive problem. It is asked from several threads at once. */
public interface Interactor {
    /** One test's run of it. */
    interface Part {
        Program program();

        List<String> arguments();

        /** What its folder starts with. */
        Map<String, byte[]> files();

        /** What its run says, taken by itself. */
        Comparison.Outcome read(HelperResult run) throws IOException;
    }

    Part forTest(String name, byte[] input, byte[] answer) throws IOException;

    /** Whether its own failure is the verdict even if the submission failed before it. */
    boolean failureComesFirst();

    /** Whether what it says is the verdict if it rejected the submission before that had ended. */
    boolean earlyRejectionComesFirst();

    /** The one rule for a test on which both sides may have failed. */
    default Comparison.Outcome decide(
            Comparison.Outcome said, boolean endedFirst, Optional<Comparison.Outcome> programFailure) {
        boolean first = (said.verdict() == Verdict.JE && failureComesFirst())
                || (said.verdict() != Verdict.AC && endedFirst && earlyRejectionComesFirst());
        return first
                        && programFailure
                                .filter(failure -> failure.verdict() == Verdict.JE)
                                .isEmpty()
                ? said
                : programFailure.orElse(said);
    }
}
