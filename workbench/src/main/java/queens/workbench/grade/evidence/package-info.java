/** Evidence for the teacher of copied programs and look-up tables. */
@NullMarked
package queens.workbench.grade.evidence;

import org.jspecify.annotations.NullMarked;
