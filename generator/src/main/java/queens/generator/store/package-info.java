/** Writing tests and answers to a folder without losing a setter's work. */
@NullMarked
package queens.generator.store;

import org.jspecify.annotations.NullMarked;
