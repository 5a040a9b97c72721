/** Grading a class: hand-ins, the roster and the gradebook. */
@NullMarked
package queens.workbench.grade;

import org.jspecify.annotations.NullMarked;
