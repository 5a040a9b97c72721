/** Small automatic edits of a program, which stand in for the mistakes that nobody thought of. */
@NullMarked
package queens.workbench.mutate;

import org.jspecify.annotations.NullMarked;
