/** The built-in problems, on the shared board parser, solver and generator. */
@NullMarked
package queens.problem.queens;

import org.jspecify.annotations.NullMarked;
