/** Says why a program is wrong, from its outputs, and never guesses. */
@NullMarked
package queens.workbench.explain;

import org.jspecify.annotations.NullMarked;
