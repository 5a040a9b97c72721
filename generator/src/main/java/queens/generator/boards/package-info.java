/** Making boards from seeds, and working out what decides their answers. */
@NullMarked
package queens.generator.boards;

import org.jspecify.annotations.NullMarked;
