package queens.workbench.verify;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import queens.board.Problem;
import queens.problem.catalogue.Problems;
import queens.suite.TestSet;

/**
 * A set's files read and their answers recomputed, with everything that is wrong with them.
 *
 * @param maxSize the bound that was asked for or that the suite states; else the contest's, or the largest n if above it
 * @param tests those whose inputs are boards
 */
public record Inspection(
        Problem problem, int maxSize, List<Audit.Test> tests, List<String> faults, List<String> warnings) {
    public static Inspection of(TestSet set, Optional<Problem> asked, Optional<Integer> askedSize) throws IOException {
        return InspectedSuite.of(set, Problems.ofInputs(set, asked.map(Problems::of)), askedSize)
                .inApi();
    }
}
