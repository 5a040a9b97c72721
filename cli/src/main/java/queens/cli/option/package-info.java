/** The options that several commands share. */
@NullMarked
package queens.cli.option;

import org.jspecify.annotations.NullMarked;
