/** Holds an input to a spec. */
@NullMarked
package queens.spec.read;

import org.jspecify.annotations.NullMarked;
