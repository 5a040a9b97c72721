/** The commands and their terminal output. They parse, call the libraries and print. */
@NullMarked
package queens.cli;

import org.jspecify.annotations.NullMarked;
