/** What a problem has besides its tests: checker, validator, subtasks, statement. Plain data. */
@NullMarked
package queens.suite.parts;

import org.jspecify.annotations.NullMarked;
