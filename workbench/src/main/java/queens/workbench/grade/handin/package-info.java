/** Divides a download into hand-ins, and gives each to its student. */
@NullMarked
package queens.workbench.grade.handin;

import org.jspecify.annotations.NullMarked;
