/** Results in words, on a terminal. */
@NullMarked
package queens.cli.view;

import org.jspecify.annotations.NullMarked;
