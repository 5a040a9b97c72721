/** Deciding whether an output is right. */
@NullMarked
package queens.checker.compare;

import org.jspecify.annotations.NullMarked;
