/** One class for each command. Each parses its options, calls a job and hands the result to a view. */
@NullMarked
package queens.cli.command;

import org.jspecify.annotations.NullMarked;
