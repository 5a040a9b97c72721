/** Board families, choosing a strong suite, and computing its answers. */
@NullMarked
package queens.generator;

import org.jspecify.annotations.NullMarked;
