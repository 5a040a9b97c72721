/** A reader for each online judge's layout of tests. */
@NullMarked
package queens.suite.format;

import org.jspecify.annotations.NullMarked;
