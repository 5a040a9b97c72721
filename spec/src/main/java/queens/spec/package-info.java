/** A statement's Input and Constraints sections, as a validator, a generator and a shrinker. It runs no program. */
@NullMarked
package queens.spec;

import org.jspecify.annotations.NullMarked;
