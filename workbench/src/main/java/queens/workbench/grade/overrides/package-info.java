/** The teacher's own decisions, which outrank the judge's. */
@NullMarked
package queens.workbench.grade.overrides;

import org.jspecify.annotations.NullMarked;
