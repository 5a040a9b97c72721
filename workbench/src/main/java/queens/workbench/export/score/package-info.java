/** Subtasks, reshaped to what a judge can hold. */
@NullMarked
package queens.workbench.export.score;

import org.jspecify.annotations.NullMarked;
