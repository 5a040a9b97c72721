/** Searching for the one small edit that makes a wrong program right. */
@NullMarked
package queens.workbench.fix;

import org.jspecify.annotations.NullMarked;
