/** A setter's own problem. */
@NullMarked
package queens.problem.custom;

import org.jspecify.annotations.NullMarked;
