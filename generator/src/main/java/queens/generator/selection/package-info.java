/** Choosing tests by the mistakes that they catch. */
@NullMarked
package queens.generator.selection;

import org.jspecify.annotations.NullMarked;
