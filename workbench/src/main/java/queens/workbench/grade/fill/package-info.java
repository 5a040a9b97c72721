/** Filling the scores into a copy of the roster, for the platform to import. */
@NullMarked
package queens.workbench.grade.fill;

import org.jspecify.annotations.NullMarked;
