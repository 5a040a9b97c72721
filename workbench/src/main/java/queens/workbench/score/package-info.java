/** Points for a judgement, by tests or by subtasks. */
@NullMarked
package queens.workbench.score;

import org.jspecify.annotations.NullMarked;
