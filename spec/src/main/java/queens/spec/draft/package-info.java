/** Guesses a spec from inputs. */
@NullMarked
package queens.spec.draft;

import org.jspecify.annotations.NullMarked;
