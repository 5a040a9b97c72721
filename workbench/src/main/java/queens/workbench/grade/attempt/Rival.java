package queens.workbench.grade.attempt;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * A program that might have been judged in place of the chosen one.
 *
 * @param parts for the chosen program itself with files from other uploads, those files; else none
 * @param percent what it earns, before any late penalty; empty if it could not be judged
 */
public record Rival(Attempt attempt, List<String> parts, Optional<BigDecimal> percent) {}
