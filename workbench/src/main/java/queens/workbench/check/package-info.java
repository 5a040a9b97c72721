/** Judging programs on an exam, with explanations. */
@NullMarked
package queens.workbench.check;

import org.jspecify.annotations.NullMarked;
