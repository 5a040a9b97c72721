/** Putting messages together, and turning them into words. */
@NullMarked
package queens.support.message;

import org.jspecify.annotations.NullMarked;
