package queens.workbench.report.fill;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * Which column of a gradebook gets the scores, and how they are written.
 *
 * @param name also confirms a column whose title is not the download's
 * @param outOf the points for a full score, if the sheet does not say
 * @param scale for a Moodle scale, the least score that earns each word, such as {@code Fail=0,Pass=60}
 * @param assignment its title, which serves as the name where the sheet has or can take such a column
 */
public record ColumnOptions(
        Optional<String> name, Optional<BigDecimal> outOf, Optional<String> scale, Optional<String> assignment) {
    public ColumnOptions(Optional<String> name, Optional<BigDecimal> outOf, Optional<String> scale) {
        this(name, outOf, scale, Optional.empty());
    }
}
