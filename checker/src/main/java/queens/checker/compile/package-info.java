/** Finding compilers, and turning sources into a program that can be started. */
@NullMarked
package queens.checker.compile;

import org.jspecify.annotations.NullMarked;
