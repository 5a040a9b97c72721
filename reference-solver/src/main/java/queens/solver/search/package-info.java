/** The fast searches behind {@link queens.solver.Solver}. They take a number of colours, not a problem. */
@NullMarked
package queens.solver.search;

import org.jspecify.annotations.NullMarked;
