/** A reader for each of the other judges, and one for bare tests. */
@NullMarked
package queens.suite.format.judges;

import org.jspecify.annotations.NullMarked;
