/** Makes a failing input simpler, keeping it valid. */
@NullMarked
package queens.spec.shrink;

import org.jspecify.annotations.NullMarked;
