/** Sets of tests on disk, in our layout and other people's; archives read within limits; files written safely. */
@NullMarked
package queens.suite;

import org.jspecify.annotations.NullMarked;
