/** Finding a small board that a program gets wrong. */
@NullMarked
package queens.workbench.hack;

import org.jspecify.annotations.NullMarked;
