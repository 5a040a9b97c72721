/** Filling the scores into a copy of the roster, for the platform to import. */
@NullMarked
package queens.workbench.report.fill;

import org.jspecify.annotations.NullMarked;
