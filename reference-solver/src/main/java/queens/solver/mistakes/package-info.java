/** Executable models of the mistakes that people make when they solve the problems. */
@NullMarked
package queens.solver.mistakes;

import org.jspecify.annotations.NullMarked;
