/** Checkers and validators, adapted to the way in which each judge runs them. */
@NullMarked
package queens.workbench.export.program;

import org.jspecify.annotations.NullMarked;
