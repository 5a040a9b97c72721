/** Draws valid inputs. */
@NullMarked
package queens.spec.draw;

import org.jspecify.annotations.NullMarked;
