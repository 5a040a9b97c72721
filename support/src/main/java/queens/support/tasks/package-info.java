/** Work that several threads share. */
@NullMarked
package queens.support.tasks;

import org.jspecify.annotations.NullMarked;
