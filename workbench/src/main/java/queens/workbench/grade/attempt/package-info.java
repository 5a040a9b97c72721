/** From all that a student handed in to the one submission that is judged. */
@NullMarked
package queens.workbench.grade.attempt;

import org.jspecify.annotations.NullMarked;
