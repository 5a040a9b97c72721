package queens.workbench.report.fill;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * Which column of a gradebook gets the scores, and how they are written.
 *
 * @param name also confirms a column whose title is not the download's
 * @param outOf the points for a full score, if the sheet does not say
 * @param scale for a Moodle scale, the least score that earns each word, such as {@code Fail=0,Pass=60}
 */
public record ColumnOptions(Optional<String> name, Optional<BigDecimal> outOf, Optional<String> scale) {}
