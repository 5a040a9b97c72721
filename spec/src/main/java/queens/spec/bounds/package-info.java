/** Works out what values the constraints leave possible. */
@NullMarked
package queens.spec.bounds;

import org.jspecify.annotations.NullMarked;
