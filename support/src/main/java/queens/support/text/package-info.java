/** Decoding users' text, and making it safe to show. */
@NullMarked
package queens.support.text;

import org.jspecify.annotations.NullMarked;
