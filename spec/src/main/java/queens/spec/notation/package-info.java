/** Reads the text of a spec. */
@NullMarked
package queens.spec.notation;

import org.jspecify.annotations.NullMarked;
