/** From source to verdict: languages, compiling, running confined and comparing. Start at {@code Judge}. */
@NullMarked
package queens.checker;

import org.jspecify.annotations.NullMarked;
