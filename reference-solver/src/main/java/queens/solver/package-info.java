/** Counting and listing solutions, and the plain backtracking oracle. */
@NullMarked
package queens.solver;

import org.jspecify.annotations.NullMarked;
