/** The ways that judges compare outputs. */
@NullMarked
package queens.problem.checkers;

import org.jspecify.annotations.NullMarked;
