/** Nine queens problems of other judges, on the shared board parser and solver. */
@NullMarked
package queens.problem.family;

import org.jspecify.annotations.NullMarked;
