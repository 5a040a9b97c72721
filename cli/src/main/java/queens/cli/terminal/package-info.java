/** The standard streams: colour, tables, progress and the user's language. */
@NullMarked
package queens.cli.terminal;

import org.jspecify.annotations.NullMarked;
