/** Building and running a setter's programs. */
@NullMarked
package queens.problem.tools;

import org.jspecify.annotations.NullMarked;
